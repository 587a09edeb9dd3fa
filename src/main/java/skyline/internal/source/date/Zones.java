package skyline.internal.source.date;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Time zones as timestamps name them. */
final class Zones {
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
      return ZoneId.of(unabbreviated(text));
    } catch (DateTimeException unknown) {
      return null;
    }
  }

  /** The American ones as in RFC 5322. IST is left out, since it is India, Ireland or Israel. */
  private static String unabbreviated(String zone) {
    return switch (zone) {
      case "HST" -> "-10";
      case "AKST" -> "-09";
      case "AKDT", "PST" -> "-08";
      case "PDT", "MST" -> "-07";
      case "MDT", "CST" -> "-06";
      case "CDT", "EST" -> "-05";
      case "EDT" -> "-04";
      case "BST", "WEST" -> "+01";
      case "CEST" -> "+02";
      case "EEST", "MSK" -> "+03";
      case "JST", "KST" -> "+09";
      case "AEST" -> "+10";
      case "AEDT" -> "+11";
      case "NZST" -> "+12";
      case "NZDT" -> "+13";
      default -> zone;
    };
  }
}
