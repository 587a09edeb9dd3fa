package skyline;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import skyline.internal.output.FileNames;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.forge.github.api.Login;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("skyline");

  /** Besides these, any package may use {@code report} and {@code resource}. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("report", ""),
          entry("resource", ""),
          entry("process", ""),
          entry("language", ""),
          entry("locale", ""),
          entry("calendar", "language locale"),
          entry("geometry", ""),
          entry("lettering", "geometry platform"),
          entry("logo", "color geometry lettering"),
          entry("scene", "calendar geometry lettering locale"),
          entry("color", ""),
          entry("theme", "calendar color scene"),
          entry("job", "calendar locale scene theme"),
          entry("source", "calendar job language process"),
          entry("layout", "calendar geometry job lettering locale logo scene theme"),
          entry("mesh", "geometry scene"),
          entry("picture", "calendar geometry lettering locale scene"),
          entry("image", "process"),
          entry("platform", ""),
          entry("render", "calendar geometry scene mesh picture image platform"),
          entry(
              "viewer",
              "calendar job lettering scene theme layout picture image platform render output"),
          entry(
              "output",
              "calendar job source geometry lettering locale scene theme layout mesh picture image render process"),
          entry("engine", "calendar job source theme layout platform render output viewer"),
          entry("server", "calendar locale job source scene theme output engine"),
          entry("api", "calendar job source theme output engine"),
          entry("cli", "calendar job source theme platform output engine server"));

  private static String part(JavaClass type) {
    return (type.getPackageName().replace(".internal", "") + ".api").split("\\.", -1)[1];
  }

  @Test
  void eachPackageUsesOnlyThoseListedForIt() {
    for (JavaClass type : PRODUCT) {
      assertThat(MAY_USE).containsKey(part(type));
      List<String> allowed =
          List.of((MAY_USE.get(part(type)) + " report resource " + part(type)).split(" "));
      assertThat(
              type.getDirectDependenciesFromSelf().stream()
                  .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                  .filter(used -> used.getPackageName().startsWith("skyline"))
                  .map(ArchitectureTest::part)
                  .distinct())
          .as(type.getName())
          .isSubsetOf(allowed);
    }
  }

  @Test
  void theCommandLineAndTheApiDoTheirWorkThroughTheEngine() {
    // What is left is values, and how names are spelt.
    noClasses()
        .that()
        .resideInAnyPackage("skyline", "..cli")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("..source..", "..output..")
                .and(
                    not(
                        belongToAnyOf(
                            LoadedCalendar.class,
                            Login.class,
                            Format.class,
                            Formats.class,
                            FileNames.class))))
        .check(PRODUCT);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void theApiShowsNoInternalType() {
    for (JavaClass type : PRODUCT.getPackage("skyline").getClasses()) {
      for (JavaCodeUnit method : type.getCodeUnits()) {
        if (type.getModifiers().contains(JavaModifier.PUBLIC)
            && method.getModifiers().contains(JavaModifier.PUBLIC)) {
          assertThat(method.getAllInvolvedRawTypes())
              .as(method.getFullName())
              .noneMatch(used -> used.getPackageName().contains(".internal"));
        }
      }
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
