package skyline.internal.output.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Names for one file's objects and materials: each a single word that no other has. */
final class ObjectNames {
  /** Blender cuts a name at 63 bytes, which could make two the same. */
  private static final int MOST_BYTES = 56;

  private final Set<String> taken = new HashSet<>();

  /** As in "pull-requests", "C++", "C-sharp" and, the second time, "plinth-2". */
  String claim(String text) {
    String word = word(text);
    String name = word;
    for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = word + "-" + copy;
    }
    return name;
  }

  private static String word(String text) {
    StringBuilder word = new StringBuilder();
    String separator = "";
    // In an OBJ, # begins a comment.
    for (int c : text.replace("#", " sharp ").codePoints().toArray()) {
      if (!belongsInAWord(c)) {
        separator = word.isEmpty() ? "" : "-";
      } else if (word.toString().getBytes(UTF_8).length < MOST_BYTES) {
        word.append(separator).appendCodePoint(c);
        separator = "";
      }
    }
    return word.isEmpty() ? "part" : word.toString();
  }

  private static boolean belongsInAWord(int c) {
    return Character.isLetterOrDigit(c)
        || Character.getType(c) == Character.NON_SPACING_MARK
        || Character.getType(c) == Character.COMBINING_SPACING_MARK
        || "+._".indexOf(c) >= 0;
  }
}
