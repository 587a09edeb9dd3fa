package skyline.internal.source.format;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.TagSet;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** GitHub's calendar as HTML. Its markup changes, so a cell with no readable count is an error. */
public final class CalendarPage {
  private static final Pattern HEADING =
      Pattern.compile("(\\d[\\d,]{0,10}) contributions? in (?:\\d{4}|the last year)");
  private static final Pattern GRAPH_URL = Pattern.compile("/users/([^/]+)/contributions");
  private static final Set<String> WITH_WANTED_TEXT = Set.of("td", "rect", "tool-tip", "h2", "a");
  private static final int MOST_DIGITS = 18;
  private static final int MOST_KEPT = 100_000;
  private static final int MOST_CHILDREN = 20;
  private static final int MOST_DEPTH = 512;
  private static final int LONGEST_TEXT = 200;

  /** {@code words} is the count as older markup gave it, in the cell itself. */
  private record DayCell(String date, String id, String words) {}

  private final List<DayCell> cells = new ArrayList<>();

  /** In order for each id, because pages that were joined use the same ids again. */
  private final Map<String, List<String>> tooltips = new HashMap<>();

  private final List<Amount> statedTotals = new ArrayList<>();
  private final Set<Integer> years = new HashSet<>();
  private @Nullable String login;

  private CalendarPage() {}

  public static CalendarPage parse(Document content) throws IOException {
    CalendarPage page = new CalendarPage();
    // HTML's tags without its tree rules, which would drop a cell that is saved without its table.
    Parser parser =
        Parser.xmlParser()
            .tagSet(TagSet.Html())
            .settings(ParseSettings.htmlDefault)
            .setMaxDepth(MOST_DEPTH);
    try (StreamParser stream = new StreamParser(parser).parse(content.open(), "")) {
      int kept = 0;
      for (Iterator<Element> elements = stream.iterator(); elements.hasNext(); ) {
        Element element = elements.next();
        if (page.note(element) && ++kept > MOST_KEPT) {
          throw new Unreadable("its days are past the limit of " + Period.MOST_YEARS + " years");
        }
        discard(element);
      }
    }
    return page;
  }

  /** Keeps the tree small, but for markup inside a text that is yet to be read. */
  private static void discard(Element element) {
    Element parent = element.parent();
    if (parent != null
        && !(WITH_WANTED_TEXT.contains(parent.normalName())
            && parent.childNodeSize() < MOST_CHILDREN)) {
      // The texts and comments before it go too, and all at once, since each removal renumbers.
      List<Node> nodes = parent.childNodes();
      parent.empty().appendChildren(nodes.subList(nodes.indexOf(element) + 1, nodes.size()));
    }
  }

  /** Whether the element is of use. */
  private boolean note(Element element) {
    String name = element.normalName();
    if ((name.equals("td") || name.equals("rect")) && !element.attr("data-date").isEmpty()) {
      String count = element.attr("data-count");
      String words = count.isEmpty() ? words(element) : count + " contributions on that day";
      cells.add(new DayCell(element.attr("data-date"), element.id(), words));
    } else if (name.equals("tool-tip") && !element.attr("for").isEmpty()) {
      tooltips.computeIfAbsent(element.attr("for"), id -> new ArrayList<>()).add(words(element));
    } else if (name.equals("h2")) {
      Matcher heading = HEADING.matcher(words(element));
      if (heading.matches()) {
        statedTotals.add(Amount.of(number(heading.group(1))));
      }
    } else if (name.equals("a") && element.hasClass("js-year-link")) {
      String year = words(element);
      if (year.length() == 4 && Counts.isDigits(year)) {
        years.add(Integer.parseInt(year));
      }
    } else {
      noteLogin(element.attr("data-graph-url"));
      return false;
    }
    return true;
  }

  private void noteLogin(String graphUrl) {
    if (!graphUrl.isEmpty()) {
      Matcher url = GRAPH_URL.matcher(graphUrl);
      login = url.find() ? url.group(1) : login;
    }
  }

  private static String words(Element element) {
    return Wording.oneLine(element.text(), LONGEST_TEXT);
  }

  /** The years that the profile offers. */
  public Set<Integer> years() throws Unreadable {
    if (years.isEmpty()) {
      throw new Unreadable("it lists no years");
    }
    return years;
  }

  /** The days, of which none may be missing between the first and the last. */
  public Activity calendar() throws Unreadable {
    Activity calendar = days();
    Checks.requireEveryDay(calendar, calendar.range());
    return Checks.asStated(calendar);
  }

  /** The days that the page has, which are at least one. */
  public Activity days() throws Unreadable {
    Tally counts = new Tally();
    DateReader dates = DateReader.asWritten();
    Map<String, Integer> uses = new HashMap<>();
    for (DayCell cell : cells) {
      LocalDate day = dates.read(cell.date());
      if (day == null) {
        throw new Unreadable(Wording.quoted(cell.date()) + " is not a date");
      }
      List<String> tips = tooltips.getOrDefault(cell.id(), List.of());
      int use = uses.merge(cell.id(), 1, Integer::sum);
      Checks.addOnce(
          counts, day, countOf(cell, use <= tips.size() ? tips.get(use - 1) : cell.words()));
    }
    if (cells.isEmpty()) {
      throw new Unreadable("it is a page with no contribution calendar");
    }
    Activity calendar =
        new Activity(counts, "a GitHub calendar page").named(requireNonNullElse(login, ""));
    return Checks.againstTotal(calendar, statedTotals.size() == 1 ? statedTotals.get(0) : null);
  }

  /** Negative if the word is no number. */
  private static long number(String word) {
    String digits = word.equals("No") ? "0" : word.replace(",", "");
    return Counts.isDigits(digits) && digits.length() <= MOST_DIGITS ? Long.parseLong(digits) : -1;
  }

  private static Amount countOf(DayCell cell, String words) throws Unreadable {
    String first = words.substring(0, Math.max(0, words.indexOf(' ')));
    boolean isSentence =
        words.startsWith(" contributions on ", first.length())
            || words.startsWith(" contribution on ", first.length());
    long count = isSentence ? number(first) : -1;
    if (count < 0 || count > Integer.MAX_VALUE) {
      throw new Unreadable("the count for " + cell.date() + " is not in " + Wording.quoted(words));
    }
    return Amount.of(count);
  }
}
