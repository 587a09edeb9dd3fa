package skyline.internal.source.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What stands for an amount in a cell, besides a number. */
public final class CellWords {
  public static final List<String> YES =
      List.of("yes y true ✓ ✔ ✔️ ✅ done yes_manual ja oui si sí wahr vrai verdadero".split(" "));

  /** A yes, unless the column has another way to say that. */
  public static final List<String> CROSSES = List.of("x", "×");

  private static final Pattern CLOCKS =
      Pattern.compile("-?\\d{1,5}:[0-5]\\d(:[0-5]\\d)?(\\.\\d{1,9})?");

  private CellWords() {}

  /** Whether it is a time of day or a duration, as in 7:30. */
  public static boolean isClock(String cell) {
    return cell.lastIndexOf(':', 6) > 0 && CLOCKS.matcher(cell).matches();
  }

  /** Whether each row that held it would add to a sum. */
  public static boolean isAmount(String cell) {
    String word = cell.toLowerCase(Locale.ROOT);
    return Counts.isNumber(cell) || isClock(cell) || YES.contains(word) || CROSSES.contains(word);
  }
}
