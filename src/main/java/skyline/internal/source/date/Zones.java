package skyline.internal.source.date;

import static java.util.Map.entry;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Time zones as timestamps name them. */
final class Zones {
  /** The American ones as in RFC 5322. IST is left out, since it is India, Ireland or Israel. */
  private static final Map<String, String> ABBREVIATIONS =
      Map.ofEntries(
          entry("HST", "-10"),
          entry("AKST", "-09"),
          entry("AKDT", "-08"),
          entry("PST", "-08"),
          entry("PDT", "-07"),
          entry("MST", "-07"),
          entry("MDT", "-06"),
          entry("CST", "-06"),
          entry("CDT", "-05"),
          entry("EST", "-05"),
          entry("EDT", "-04"),
          entry("BST", "+01"),
          entry("WEST", "+01"),
          entry("CEST", "+02"),
          entry("EEST", "+03"),
          entry("MSK", "+03"),
          entry("JST", "+09"),
          entry("KST", "+09"),
          entry("AEST", "+10"),
          entry("AEDT", "+11"),
          entry("NZST", "+12"),
          entry("NZDT", "+13"));

  private Zones() {}

  /** Whether the zone itself goes by that abbreviation on that day, as China does by CST. */
  static boolean isOwn(String text, ZoneId zone, LocalDate day) {
    if (text.length() < 3 || !Character.isLetter(text.charAt(0))) {
      return false;
    }
    DateTimeFormatter abbreviation = DateTimeFormatter.ofPattern("z", Locale.US);
    return text.equals(abbreviation.format(day.atStartOfDay(zone)))
        || text.equals(abbreviation.format(day.plusDays(1).atStartOfDay(zone)));
  }

  /** Null if the text is no offset or known abbreviation. */
  static @Nullable ZoneId named(String text) {
    try {
      return ZoneId.of(text, ABBREVIATIONS);
    } catch (DateTimeException unknown) {
      return null;
    }
  }
}
