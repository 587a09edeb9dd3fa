package skyline.source.format;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;
import skyline.calendar.DateRange;
import skyline.calendar.Period;
import skyline.calendar.Tally;
import skyline.calendar.Wording;

/** GitHub's calendar as HTML. Its markup changes, so a cell with no readable count is an error. */
public final class CalendarPage {
  private static final Pattern COUNT = Pattern.compile("(No|\\d[\\d,]{0,10}) contributions? on .*");
  private static final Pattern HEADING =
      Pattern.compile("(\\d[\\d,]{0,10}) contributions? in (?:\\d{4}|the last year)");
  private static final Pattern GRAPH_URL = Pattern.compile("/users/([^/]+)/contributions");
  private static final Pattern YEAR = Pattern.compile("\\d{4}");
  private static final Set<String> READ_FOR_THEIR_TEXT = Set.of("tool-tip", "h2", "a");
  private static final int MOST_CELLS = 50_000;

  /** {@code words} is the count as older markup gave it, in the cell itself. */
  private record Cell(String date, String id, String words) {}

  private final List<Cell> cells = new ArrayList<>();
  private final Map<String, String> tooltips = new HashMap<>();
  private final Set<Integer> years = new HashSet<>();
  private final List<Long> statedTotals = new ArrayList<>();
  private @Nullable String login;

  private CalendarPage() {}

  public static CalendarPage parse(Content content) throws IOException {
    CalendarPage page = new CalendarPage();
    try (StreamParser parser = new StreamParser(Parser.htmlParser())) {
      Iterator<Element> closed = parser.parse(content.open(), "").iterator();
      while (closed.hasNext()) {
        Element element = closed.next();
        page.note(element);
        discard(element);
        if (page.cells.size() > MOST_CELLS || page.tooltips.size() > MOST_CELLS) {
          throw new Unreadable("its days are past the limit of " + Period.MOST_YEARS + " years");
        }
      }
    }
    return page;
  }

  /** Drops what has been read, so that a large page never fills the memory. */
  private static void discard(Element element) {
    Element parent = element.parent();
    if (parent == null || READ_FOR_THEIR_TEXT.contains(parent.normalName()) || isCell(parent)) {
      return;
    }
    for (Node before = element.previousSibling();
        before != null;
        before = element.previousSibling()) {
      before.remove();
    }
    element.remove();
  }

  private static boolean isCell(Element element) {
    return (element.nameIs("td") || element.nameIs("rect")) && element.hasAttr("data-date");
  }

  private void note(Element element) {
    if (isCell(element)) {
      String words =
          element.hasAttr("data-count")
              ? element.attr("data-count") + " contributions on that day"
              : element.text();
      cells.add(new Cell(element.attr("data-date"), element.id(), words));
    } else if (element.nameIs("tool-tip")) {
      tooltips.put(element.attr("for"), element.text());
    } else if (element.nameIs("h2")) {
      Matcher heading = HEADING.matcher(element.text());
      if (heading.matches()) {
        statedTotals.add(Counts.parse(heading.group(1)));
      }
    } else if (element.hasClass("js-year-link") && YEAR.matcher(element.text()).matches()) {
      years.add(Integer.parseInt(element.text()));
    } else if (element.hasAttr("data-graph-url")) {
      Matcher url = GRAPH_URL.matcher(element.attr("data-graph-url"));
      login = url.find() ? url.group(1) : login;
    }
  }

  /** The years that the profile offers. */
  public Set<Integer> years() throws Unreadable {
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
    Long stated = statedTotals.size() == 1 ? statedTotals.get(0) : null;
    Parsed calendar = Parsed.withStatedTotal("a GitHub calendar page", login, counts, stated);
    calendar.requireEveryDay(span.get());
    return calendar;
  }

  private int countOf(Cell cell) throws Unreadable {
    String words = tooltips.getOrDefault(cell.id(), cell.words());
    Matcher said = COUNT.matcher(words);
    long count = said.matches() ? Counts.parse(said.group(1).replace("No", "0")) : -1;
    if (count < 0 || count > Integer.MAX_VALUE) {
      throw new Unreadable("the count for " + cell.date() + " is not in " + Wording.quoted(words));
    }
    return (int) count;
  }
}
