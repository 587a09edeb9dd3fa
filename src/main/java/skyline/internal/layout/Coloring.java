package skyline.internal.layout;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.scene.Legend;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Segment;
import skyline.internal.theme.ColumnColors;
import skyline.internal.theme.Theme;

/** Gives columns their materials: by level, or by part where the calendar has parts. */
final class Coloring {
  static final int MOST_STACKED = 5;
  private static final int MID_MONTH = 15;

  private final Calendar calendar;
  private final Theme theme;
  private final Purpose purpose;
  private final boolean compared;
  private final Levels levels;
  private final LocalDate midway;
  private final Map<String, NamedMaterial> table = new LinkedHashMap<>();
  private final Legend legend;

  Coloring(Calendar calendar, boolean compared, Levels levels, Theme theme, Purpose purpose) {
    this.calendar = calendar;
    this.theme = theme;
    this.purpose = purpose;
    this.compared = compared;
    this.levels = levels;
    midway = middle(calendar.range());
    Parts parts = calendar.parts();
    List<Part> shown = parts == null ? List.of() : shownParts(parts);
    legend = parts == null || shown.isEmpty() ? Legend.NONE : legendOf(parts.key(), shown);
    if (shown.isEmpty() && (purpose == Purpose.PRINT || !theme.columns().followsTheDate())) {
      for (int level = 4; level >= 1; level--) {
        ofLevel(level, midway);
      }
    }
  }

  private static LocalDate middle(DateRange days) {
    return days.first().plusDays(days.length() / 2);
  }

  /** A part with no count is in the legend only where it has a strip. */
  private List<Part> shownParts(Parts parts) {
    if (compared) {
      return Series.comparedParts(calendar, parts);
    }
    return stacked(calendar).stream().filter(part -> !part.total().isZero()).toList();
  }

  /** The largest parts, by their totals in both periods where there are two. */
  static List<Part> stacked(Calendar calendar) {
    Calendar earlier = calendar.details().earlier();
    Map<String, Part> byName = new HashMap<>();
    for (Calendar one : earlier == null ? List.of(calendar) : List.of(calendar, earlier)) {
      for (Part part : one.parts() == null ? List.<Part>of() : one.parts().all()) {
        byName.merge(
            part.name(), part, (a, b) -> new Part(a.name(), a.total().plus(b.total()), a.color()));
      }
    }
    return Part.largest(byName.values().stream().sorted(Part.LARGEST_FIRST).toList(), MOST_STACKED);
  }

  private Legend legendOf(String key, List<Part> shown) {
    Calendar earlier = calendar.details().earlier();
    Iterator<Rgb> colors = theme.columns().ofParts(shown, theme.appearance()).iterator();
    Amount whole = calendar.total();
    List<Legend.Item> entries = new ArrayList<>();
    for (Part part : shown) {
      Rgb color = material(part.name(), colors.next()).color();
      Amount total = totalIn(calendar, part, shown);
      Double before =
          earlier == null ? null : totalIn(earlier, part, shown).shareOf(earlier.total());
      entries.add(new Legend.Item(part.name(), total, total.shareOf(whole), before, color));
    }
    entries.sort(
        Comparator.comparing((Legend.Item entry) -> entry.name().equals(Part.OTHER))
            .thenComparing(Legend.Item::total, Comparator.reverseOrder()));
    return new Legend(key, List.copyOf(entries));
  }

  private static Amount totalIn(Calendar period, Part part, List<Part> shown) {
    Parts parts = requireNonNull(period.parts());
    if (!part.isOther()) {
      return parts.total(part.name());
    }
    return period
        .total()
        .minus(Amount.sum(shown, one -> one.isOther() ? Amount.ZERO : parts.total(one.name())));
  }

  /** The largest part is on top, where it is seen. In a print it takes the whole column. */
  List<Segment> segments(Column column) {
    if (column.count().isZero()) {
      return List.of();
    }
    if (legend.entries().isEmpty()) {
      return List.of(new Segment(0, column.heightMm(), ofLevel(column)));
    }
    if (compared || purpose == Purpose.PRINT) {
      int largest = legend.indexOf(column.shares().get(0).part());
      return List.of(new Segment(0, column.heightMm(), ofEntry(largest)));
    }
    List<Amount> amounts = legend.amountsOf(column.shares());
    List<Integer> upwards = new ArrayList<>();
    for (int entry = amounts.size() - 1; entry >= 0; entry--) {
      if (!amounts.get(entry).isZero()) {
        upwards.add(entry);
      }
    }
    upwards.sort(Comparator.comparing(amounts::get));
    boolean isFaded = purpose == Purpose.PICTURE && calendar.isEarlier(column.date());
    List<Segment> segments = new ArrayList<>();
    Amount below = Amount.ZERO;
    for (int entry : upwards) {
      double bottomMm = column.heightMm() * below.shareOf(column.count());
      below = below.plus(amounts.get(entry));
      double topMm = column.heightMm() * below.shareOf(column.count());
      segments.add(new Segment(bottomMm, topMm, isFaded ? faded(ofEntry(entry)) : ofEntry(entry)));
    }
    return segments;
  }

  List<NamedMaterial> materials() {
    return List.copyOf(table.values());
  }

  Legend legend() {
    return legend;
  }

  private NamedMaterial ofEntry(int index) {
    return requireNonNull(table.get(legend.entries().get(index).name()));
  }

  /** For an earlier period, as its bar in the legend is. */
  private NamedMaterial faded(NamedMaterial part) {
    Rgb color = part.color().towards(theme.appearance().backdrop().page(), Legend.EARLIER_FADING);
    return new NamedMaterial(part.name(), part.material().withColor(color));
  }

  private NamedMaterial ofLevel(Column column) {
    int level = levels.level(column.count());
    if (purpose == Purpose.PRINT || !calendar.isEarlier(column.date())) {
      return ofLevel(level, middle(column.days()));
    }
    Rgb color = theme.columns().earlier(level, midway);
    return material("earlier-level-" + level, color);
  }

  private NamedMaterial ofLevel(int level, LocalDate day) {
    ColumnColors colors = theme.columns();
    String name = "level-" + level;
    if (purpose == Purpose.PRINT || !colors.followsTheDate()) {
      return material(name, colors.ofLevel(level, midway));
    }
    if (purpose == Purpose.MODEL) {
      String month = day.getMonth().name().toLowerCase(Locale.ROOT);
      return material(name + "-" + month, colors.ofLevel(level, day.withDayOfMonth(MID_MONTH)));
    }
    return material(name + "-" + day, colors.ofLevel(level, day));
  }

  private NamedMaterial material(String name, Rgb color) {
    Material columns = theme.appearance().materials().columns();
    return table.computeIfAbsent(name, unused -> new NamedMaterial(name, columns.withColor(color)));
  }
}
