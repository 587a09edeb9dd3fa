package skyline.internal.layout;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;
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

  private final Theme theme;
  private final Purpose purpose;
  private final boolean compared;
  private final Levels levels;
  private final @Nullable Parts parts;
  private final LocalDate midway;
  private final Map<String, NamedMaterial> table = new LinkedHashMap<>();
  private final List<Legend.Item> entries = new ArrayList<>();

  Coloring(Calendar calendar, boolean compared, Levels levels, Theme theme, Purpose purpose) {
    this.theme = theme;
    this.purpose = purpose;
    this.compared = compared;
    this.levels = levels;
    midway = calendar.range().first().plusDays(calendar.range().length() / 2);
    parts = shownParts(calendar, compared);
    if (parts != null) {
      addParts(parts.all(), calendar.total());
    } else if (purpose == Purpose.PRINT || !theme.columns().followsTheDate()) {
      for (int level = 4; level >= 1; level--) {
        ofLevel(level, midway);
      }
    }
  }

  private static @Nullable Parts shownParts(Calendar calendar, boolean compared) {
    Parts all = calendar.parts();
    if (all != null && compared) {
      return Series.comparedParts(all);
    }
    return all == null || calendar.total().isZero() ? null : all.largest(MOST_STACKED);
  }

  /** A part with no count is in the legend only where it has a strip. */
  private void addParts(List<Part> all, Amount total) {
    List<Part> seen = all.stream().filter(part -> compared || !part.total().isZero()).toList();
    Iterator<Rgb> colors = theme.columns().ofParts(seen, theme.appearance()).iterator();
    for (Part part : seen) {
      Rgb color = material(part.name(), colors.next()).color();
      double share = part.total().shareOf(total);
      entries.add(new Legend.Item(part.name(), part.total(), share, color));
    }
  }

  /** The day's largest part is on top, where it is seen. In a print it takes the whole column. */
  List<Segment> segments(Column column) {
    if (column.count().isZero()) {
      return List.of();
    }
    if (parts == null) {
      return List.of(
          new Segment(0, column.heightMm(), ofLevel(levels.level(column.count()), column.date())));
    }
    if (compared || purpose == Purpose.PRINT) {
      return List.of(new Segment(0, column.heightMm(), ofPart(column.shares().get(0))));
    }
    List<Share> shares = parts.on(column.date());
    List<Segment> segments = new ArrayList<>();
    Amount below = Amount.ZERO;
    for (int i = shares.size() - 1; i >= 0; i--) {
      double bottomMm = column.heightMm() * below.shareOf(column.count());
      below = below.plus(shares.get(i).count());
      double topMm = column.heightMm() * below.shareOf(column.count());
      segments.add(new Segment(bottomMm, topMm, ofPart(shares.get(i))));
    }
    return segments;
  }

  List<NamedMaterial> materials() {
    return List.copyOf(table.values());
  }

  Legend legend() {
    return parts == null ? Legend.NONE : new Legend(parts.key(), List.copyOf(entries));
  }

  private NamedMaterial ofPart(Share share) {
    return requireNonNull(table.getOrDefault(share.part(), table.get(Part.OTHER)));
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
