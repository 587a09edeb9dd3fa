package skyline.internal.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;

/** GitHub's calendar as HTML. Its markup changes, so a cell with no readable count is an error. */
public final class CalendarPage {
  private static final Pattern HEADING =
      Pattern.compile("(\\d[\\d,]{0,10}) contributions? in (?:\\d{4}|the last year)");
  private static final Pattern GRAPH_URL = Pattern.compile("/users/([^/]+)/contributions");
  private static final int MOST_CELLS = 50_000;
  private static final int LONGEST_TEXT = 200;

  /** {@code words} is the count as older markup gave it, in the cell itself. */
  private record Cell(String date, String id, StringBuilder words) {}

  private final List<Cell> cells = new ArrayList<>();
  private final Map<String, StringBuilder> tooltips = new HashMap<>();
  private final List<StringBuilder> headings = new ArrayList<>();
  private final List<StringBuilder> yearLinks = new ArrayList<>();
  private @Nullable String login;

  private CalendarPage() {}

  public static CalendarPage parse(Content content) throws IOException {
    CalendarPage page = new CalendarPage();
    HtmlTags tags = new HtmlTags(content.open());
    StringBuilder text = null;
    String endTag = "";
    int kept = 0;
    while (tags.next()) {
      if (text != null && text.length() < LONGEST_TEXT) {
        text.append(tags.textBefore());
      }
      StringBuilder wanted = page.note(tags);
      if (wanted != null && ++kept > 2 * MOST_CELLS) {
        throw new Unreadable("its days are past the limit of " + Period.MOST_YEARS + " years");
      }
      if (wanted != null || tags.name().equals(endTag)) {
        text = wanted;
        endTag = "/" + tags.name();
      }
    }
    return page;
  }

  /** Gives the place for the element's text, if that is of use. */
  private @Nullable StringBuilder note(HtmlTags tag) {
    StringBuilder text = new StringBuilder();
    String name = tag.name();
    if ((name.equals("td") || name.equals("rect")) && !tag.attribute("data-date").isEmpty()) {
      if (!tag.attribute("data-count").isEmpty()) {
        text.append(tag.attribute("data-count")).append(" contributions on that day");
      }
      cells.add(new Cell(tag.attribute("data-date"), tag.attribute("id"), text));
    } else if (name.equals("tool-tip") && !tag.attribute("for").isEmpty()) {
      tooltips.put(tag.attribute("for"), text);
    } else if (name.equals("h2")) {
      headings.add(text);
    } else if (name.equals("a") && tag.attribute("class").contains("js-year-link")) {
      yearLinks.add(text);
    } else {
      noteLogin(tag.attribute("data-graph-url"));
      return null;
    }
    return text;
  }

  private void noteLogin(String graphUrl) {
    if (!graphUrl.isEmpty()) {
      Matcher url = GRAPH_URL.matcher(graphUrl);
      login = url.find() ? url.group(1) : login;
    }
  }

  private static String words(StringBuilder text) {
    return text.toString().replace("  ", " ").strip();
  }

  /** The years that the profile offers. */
  public Set<Integer> years() throws Unreadable {
    Set<Integer> years = new HashSet<>();
    for (StringBuilder link : yearLinks) {
      String year = words(link);
      if (year.length() == 4 && Counts.isDigits(year)) {
        years.add(Integer.parseInt(year));
      }
    }
    if (years.isEmpty()) {
      throw new Unreadable("it lists no years");
    }
    return years;
  }

  public Parsed calendar() throws Unreadable {
    Tally counts = new Tally();
    DateReader dates = DateReader.asWritten();
    for (Cell cell : cells) {
      LocalDate day = dates.read(cell.date());
      if (day == null || counts.has(day)) {
        throw new Unreadable("the date " + Wording.quoted(cell.date()) + " is wrong or repeated");
      }
      counts.add(day, countOf(cell));
    }
    Optional<DateRange> span = counts.span();
    if (span.isEmpty()) {
      throw new Unreadable("it is a page with no contribution calendar");
    }
    Parsed calendar =
        Parsed.withStatedTotal("a GitHub calendar page", login, counts, statedTotal());
    calendar.requireEveryDay(span.get());
    return calendar;
  }

  private @Nullable Long statedTotal() {
    List<Long> totals = new ArrayList<>();
    for (StringBuilder text : headings) {
      Matcher heading = HEADING.matcher(words(text));
      if (heading.matches()) {
        totals.add(number(heading.group(1)));
      }
    }
    return totals.size() == 1 ? totals.get(0) : null;
  }

  /** Negative if the word is no number. */
  private static long number(String word) {
    String digits = word.equals("No") ? "0" : word.replace(",", "");
    return Counts.isDigits(digits) ? Counts.parse(digits) : -1;
  }

  private int countOf(Cell cell) throws Unreadable {
    String words = words(tooltips.getOrDefault(cell.id(), cell.words()));
    String first = words.substring(0, Math.max(0, words.indexOf(' ')));
    boolean isSentence =
        words.startsWith(" contributions on ", first.length())
            || words.startsWith(" contribution on ", first.length());
    long count = isSentence ? number(first) : -1;
    if (count < 0 || count > Integer.MAX_VALUE) {
      throw new Unreadable("the count for " + cell.date() + " is not in " + Wording.quoted(words));
    }
    return (int) count;
  }
}
