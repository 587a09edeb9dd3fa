package skyline.internal.server.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Parts;
import skyline.internal.output.calendar.CalendarJson;
import skyline.internal.server.access.Account;
import skyline.internal.server.access.Narrowing;
import skyline.internal.source.LoadedCalendar;

/**
 * A calendar as it was read.
 *
 * @param warnings those that a visitor may see
 * @param accounts whose profiles it holds
 * @param digest of all that a drawing can show of it
 */
public record Reading(
    LoadedCalendar loaded, List<String> warnings, List<Account> accounts, String digest) {
  private static final int BYTES_A_DAY = 32;
  private static final int BYTES_A_SHARE = 96;
  private static final int OTHER_BYTES = 8192;

  static Reading of(LoadedCalendar loaded, List<String> warnings, List<Account> accounts) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    add(loaded.calendar(), digest);
    String words =
        String.join(
            "\n", loaded.label(), loaded.caption(), loaded.slug(), "" + loaded.calendar().today());
    return new Reading(
        loaded,
        List.copyOf(warnings),
        accounts,
        HexFormat.of().formatHex(digest.digest(words.getBytes(UTF_8))));
  }

  private static void add(Calendar calendar, MessageDigest digest) {
    try {
      CalendarJson.write(calendar, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Details details = calendar.details();
    Map<LocalDate, Set<String>> people = new TreeMap<>(details.authorship().people());
    people.replaceAll((day, names) -> new TreeSet<>(names));
    digest.update(
        ("" + details.tags() + details.authorship().projectStart() + people).getBytes(UTF_8));
    if (details.earlier() != null) {
      add(details.earlier(), digest);
    }
  }

  Reading during(Narrowing to) {
    return of(loaded.during(to.period(), to.days(), to.today()), warnings, accounts);
  }

  /** About how much memory it takes. */
  int bytes() {
    Calendar earlier = loaded.calendar().details().earlier();
    return bytesOf(loaded.calendar()) + (earlier == null ? 0 : bytesOf(earlier));
  }

  private static int bytesOf(Calendar calendar) {
    DateRange range = calendar.range();
    Parts parts = calendar.parts();
    int shares =
        parts == null ? 0 : range.days().stream().mapToInt(day -> parts.on(day).size()).sum();
    return OTHER_BYTES + BYTES_A_DAY * range.length() + BYTES_A_SHARE * shares;
  }
}
