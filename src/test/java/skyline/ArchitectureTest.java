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
          entry("mesh", ""),
          entry("text", "mesh"),
          entry("scene", "mesh"),
          entry("theme", "scene"),
          entry("model", "calendar mesh text scene"),
          entry("shape", "mesh scene"),
          entry("export", "calendar mesh scene shape"),
          entry("overlay", "calendar mesh text scene"),
          entry("image", ""),
          entry("vector", "mesh scene shape overlay image"),
          entry("gl", ""),
          entry("platform", ""),
          entry("render", "mesh scene shape overlay gl"),
          entry("capture", "scene overlay image gl platform render"),
          entry("viewer", "calendar scene theme overlay image gl platform render"),
          entry("output", "calendar scene model export overlay image vector render capture"),
          entry(
              "cli",
              "calendar source scene theme model shape export image platform viewer output"));

  private static String part(JavaClass type) {
    return type.getPackageName().split("\\.", -1)[1];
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
        .resideOutsideOfPackages("..gl", "..platform", "..render", "..viewer")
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
