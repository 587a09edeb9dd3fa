package skyline.internal.calendar;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A named day, such as a release. The text may be a stranger's.
 *
 * @param rank which marks keep their place where they crowd
 */
public record Mark(LocalDate date, String text, Rank rank) {
  public static final int LONGEST_TEXT = 60;
  public static final Comparator<Mark> BY_DATE =
      Comparator.comparing(Mark::date).thenComparing(Mark::text);

  public boolean isTag() {
    return rank != Rank.TYPED;
  }

  /** The most telling first. */
  public enum Rank {
    TYPED,
    MAJOR,
    MINOR,
    PATCH,
    OTHER_TAG
  }

  /** Loaded only where there are tags. */
  private static final class Versions {
    /** After any prefix, as in "v1.2.0" and "curl-8_4_0". */
    static final Pattern PATTERN =
        Pattern.compile(
            "(?:\\D[^.]*?[-/@]\\p{Alpha}?|\\D*)(\\d+)(?:[._](\\d+)((?:[._]\\d+)*))?(.*)");
  }

  public static Mark ofTag(LocalDate date, String name) {
    String text = Wording.oneLine(name, LONGEST_TEXT);
    Matcher version = Versions.PATTERN.matcher(text);
    if (!version.matches() || !version.group(4).isEmpty()) {
      return new Mark(date, text, Rank.OTHER_TAG);
    }
    if (version.group(2) == null) {
      return new Mark(date, text, text.matches("[vV]?\\d{1,3}") ? Rank.MAJOR : Rank.OTHER_TAG);
    }
    Rank whole = version.group(2).matches("0+") ? Rank.MAJOR : Rank.MINOR;
    return new Mark(date, text, version.group(3).matches("[._0]*") ? whole : Rank.PATCH);
  }

  /** A saved calendar does not say which were tags, so one word with a version is taken for one. */
  public static Mark ofSaved(LocalDate date, String text) {
    Mark tag = ofTag(date, text);
    return text.matches("\\S*\\d[._]\\d\\S*") ? tag : new Mark(date, tag.text, Rank.TYPED);
  }

  /**
   * By rank, and within a rank the farthest from those before, so that any first few are spread.
   */
  public static List<Mark> mostTelling(List<Mark> marks, int most) {
    List<Mark> left = new ArrayList<>(marks);
    Map<LocalDate, Long> apart = new HashMap<>();
    Comparator<Mark> order =
        Comparator.comparing(Mark::rank)
            .thenComparingLong(mark -> -apart.getOrDefault(mark.date, Long.MAX_VALUE));
    List<Mark> chosen = new ArrayList<>();
    while (!left.isEmpty() && chosen.size() < most) {
      Mark next = Collections.min(left, order);
      chosen.add(next);
      left.remove(next);
      for (Mark mark : left) {
        apart.merge(mark.date, Math.abs(ChronoUnit.DAYS.between(mark.date, next.date)), Math::min);
      }
    }
    return chosen;
  }

  /** In date order, each once, at the best rank that it has. */
  static List<Mark> distinct(Stream<Mark> marks) {
    Set<Mark> sorted = new TreeSet<>(BY_DATE);
    marks.sorted(Comparator.comparing(Mark::rank)).forEach(sorted::add);
    return List.copyOf(sorted);
  }
}
