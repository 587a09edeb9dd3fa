package skyline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("skyline");

  /** Besides these, any package may use {@code report}. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("report", ""),
          entry("calendar", ""),
          entry("source", "calendar"),
          entry("geometry", ""),
          entry("lettering", "geometry"),
          entry("logo", "color geometry lettering"),
          entry("scene", "calendar geometry"),
          entry("color", ""),
          entry("theme", "calendar color scene"),
          entry("layout", "calendar geometry lettering logo scene theme"),
          entry("mesh", "geometry scene"),
          entry("picture", "calendar geometry lettering scene"),
          entry("image", "platform"),
          entry("platform", ""),
          entry("render", "calendar geometry scene mesh picture image platform"),
          entry("viewer", "calendar scene theme picture image platform render"),
          entry(
              "output", "calendar geometry scene theme layout mesh picture image render platform"),
          entry(
              "cli",
              "calendar source scene theme layout mesh picture image platform viewer output"));

  private static String part(JavaClass type) {
    return type.getPackageName().replace(".internal", "").split("\\.", -1)[1];
  }

  @Test
  void eachPackageUsesOnlyThoseListedForIt() {
    for (JavaClass type : PRODUCT) {
      assertThat(MAY_USE).containsKey(part(type));
      List<String> allowed =
          List.of((MAY_USE.get(part(type)) + " report " + part(type)).split(" "));
      assertThat(
              type.getDirectDependenciesFromSelf().stream()
                  .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                  .filter(used -> used.getPackageName().startsWith("skyline."))
                  .map(ArchitectureTest::part)
                  .distinct())
          .as(type.getName())
          .isSubsetOf(allowed);
    }
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("skyline.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void nothingUsesAwtWhichWouldHangTheViewerOnMacOs() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax.imageio..", "javax.swing..")
        .check(PRODUCT);
  }

  @Test
  void onlyDrawingAndWindowsTouchOpenGl() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..render.gl..", "..platform", "..viewer")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.lwjgl.opengl..", "org.lwjgl.egl..", "org.lwjgl.glfw..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandLinePrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..cli")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }
}
