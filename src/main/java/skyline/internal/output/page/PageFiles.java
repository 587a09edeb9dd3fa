package skyline.internal.output.page;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.locale.Translation;
import skyline.internal.resource.Resources;

/** The files of the page and the studio, by their paths among the resources. */
final class PageFiles {
  private static final String IMPORT = "import ";
  private static final String FROM = " from \"";
  private static final String EXPORT = "export ";

  private PageFiles() {}

  /** Those files, after the style sheets that the page and the studio share. */
  static String styles(String... own) {
    StringBuilder styles = new StringBuilder();
    for (String file : List.of("page/base.css", "page/text.css", "page/stage.css")) {
      styles.append(read(file));
    }
    for (String file : own) {
      styles.append(read(file));
    }
    return styles.toString();
  }

  /**
   * With the stage's markup and each <code>[[key]]</code> of the words in place, and its slots
   * still to fill.
   */
  static String template(String file, Translation words) {
    String[] pieces =
        read(file).replace("{{stage}}", read("page/stage.html")).split("\\[\\[|]]", -1);
    for (int key = 1; key < pieces.length; key += 2) {
      pieces[key] = Html.ofText(words.text(pieces[key])).toString();
    }
    return String.join("", pieces);
  }

  /** The modules as one, each after those that it imports, since one file has nothing to fetch. */
  static String script(String main) {
    StringBuilder script = new StringBuilder();
    addModule(main, new HashSet<>(), script);
    return script.toString();
  }

  private static void addModule(String file, Set<String> added, StringBuilder script) {
    if (!added.add(file)) {
      return;
    }
    StringBuilder own = new StringBuilder();
    for (String line : read(file).split("\n", -1)) {
      if (line.startsWith(IMPORT)) {
        int name = line.indexOf(FROM) + FROM.length();
        addModule(
            URI.create(file).resolve(line.substring(name, line.lastIndexOf('"'))).getPath(),
            added,
            script);
      } else {
        own.append(line, line.startsWith(EXPORT) ? EXPORT.length() : 0, line.length()).append('\n');
      }
    }
    script.append(own);
  }

  /** A browser hashes a script after dropping the carriage returns that a checkout may add. */
  private static String read(String file) {
    return Resources.text(file).replace("\r", "");
  }
}
