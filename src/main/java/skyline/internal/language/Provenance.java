package skyline.internal.language;

import java.util.regex.Pattern;

/** Tells by its path a file that nobody in the project wrote. */
public final class Provenance {
  private static final Pattern VENDORED_FOLDER =
      Pattern.compile(
          "(?i)(^|/)(node_modules|bower_components|vendors?|(3rd|third)[-_]?party|extern(als?)?"
              + "|dist|godeps|pods|carthage|\\.yarn|gradle/wrapper|\\.mvn/wrapper)/"
              + "|^(deps|dependencies)/");
  private static final Pattern VENDORED_FILE =
      Pattern.compile(
          "(gradlew|mvnw)(\\.bat|\\.cmd)?|configure|config\\.(guess|sub)|ltmain\\.sh"
              + "|(aclocal|libtool)\\.m4|jquery(-[\\d.]+)?\\.js");
  private static final Pattern GENERATED_FOLDER = Pattern.compile("(^|/)(__generated__|\\.idea)/");
  private static final Pattern GENERATED_FILE =
      Pattern.compile(
          "(?i).*([.-]min\\.(m?js|css)|\\.(js|css)\\.map|\\.pb\\.(go|cc|h)|_pb2(_grpc)?\\.pyi?"
              + "|\\.designer\\.(cs|vb)|\\.(g|freezed)\\.dart|\\.pbxproj|\\.snap"
              + "|\\.lock(b|file|\\.hcl|\\.json)?|-lock\\.(json|yaml))"
              + "|go(\\.work)?\\.sum|npm-shrinkwrap\\.json|package\\.resolved|\\.pnp\\..*");

  private Provenance() {}

  /** The folder is empty or ends with a slash. */
  public static boolean isVendored(String folder, String name) {
    return VENDORED_FOLDER.matcher(folder).find() || VENDORED_FILE.matcher(name).matches();
  }

  /** Lock files too. */
  public static boolean isGenerated(String folder, String name) {
    return GENERATED_FOLDER.matcher(folder).find() || GENERATED_FILE.matcher(name).matches();
  }
}
