package skyline.internal.calendar;

import java.util.regex.Pattern;

/** An apostrophe keeps a spreadsheet from running a stranger's name as a formula. */
public final class Formulas {
  /** Some spreadsheets begin a cell at ";" or a tab. */
  private static final String CELL_START = "(?<=^|[;\\t\\r\\n])";

  /** Apostrophes before the sign match too, so that exactly one can always be taken away. */
  private static final String SIGN = "(?=['\\s]*+[-=+@])";

  private static final Pattern FORMULA = Pattern.compile(CELL_START + SIGN);

  private Formulas() {}

  public static String escaped(String name) {
    return FORMULA.matcher(name).replaceAll("'");
  }

  public static String unescaped(String name) {
    return name.indexOf('\'') < 0 ? name : name.replaceAll(CELL_START + "'" + SIGN, "");
  }
}
