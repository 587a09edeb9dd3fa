package skyline.internal.platform;

import java.util.ArrayList;
import java.util.List;

/**
 * Recovers a program's arguments from Java's whole command line. Java's launcher turns a letter
 * outside the ANSI code page into a similar one, or into "?", which it then expands as a wildcard.
 */
final class WindowsCommandLine {
  private WindowsCommandLine() {}

  /** Where nothing can have been lost, the arguments stay as Java gave them, wildcards expanded. */
  static String[] arguments(String line, String mainClass, String[] given) {
    List<String> words = split(line);
    int program = words.contains(mainClass) ? words.indexOf(mainClass) : words.size();
    int jarFlag = words.subList(0, program).indexOf("-jar");
    int first = jarFlag < 0 ? program + 1 : jarFlag + 2;
    if (first > words.size()) {
      // The program was named in an @file.
      return given;
    }
    String[] typed = words.subList(first, words.size()).toArray(new String[0]);
    if (isAscii(String.join("", typed))) {
      return given;
    }
    for (int i = 0; typed.length == given.length && i < typed.length; i++) {
      if (isAscii(typed[i])) {
        typed[i] = given[i];
      }
    }
    return typed;
  }

  private static boolean isAscii(String text) {
    return text.chars().allMatch(unit -> unit < 128);
  }

  /** By the C runtime's rules. CommandLineToArgvW has older ones, where "" ends a quotation. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean begun = false;
    boolean quoted = false;
    int backslashes = 0;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      boolean separates = !quoted && (next == ' ' || next == '\t');
      if (next == '"') {
        // Before a quote, each pair of backslashes is one, and an odd one makes the quote text.
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append('"');
        } else if (quoted && line.startsWith("\"", i + 1)) {
          word.append(line.charAt(++i));
        } else {
          quoted = !quoted;
        }
      } else if (!separates) {
        word.append(next);
      } else if (begun) {
        words.add(word.toString());
        word.setLength(0);
      }
      begun = !separates;
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    if (begun) {
      words.add(word.toString());
    }
    return words;
  }
}
