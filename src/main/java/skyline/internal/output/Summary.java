package skyline.internal.output;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;
import skyline.internal.mesh.PrintSize;
import skyline.internal.source.LoadedCalendar;

/** The lines that say what a run found and wrote. */
public final class Summary {
  private static final int MOST_PARTS = 12;

  private static final Phrases ENGLISH = Phrases.english();

  private Summary() {}

  public static List<String> ofCalendar(LoadedCalendar loaded) {
    Calendar calendar = loaded.calendar();
    Statistics stats = Statistics.of(calendar);
    List<String> lines = new ArrayList<>();
    lines.add(
        (calendar.name().isEmpty()
                ? ""
                : Wording.inSentence(calendar.name(), Wording.LONGEST_NAME) + ", ")
            + ENGLISH.withScope(loaded.caption(), calendar)
            + ": "
            + ENGLISH.total(stats.total(), calendar.unit())
            + ", from "
            + loaded.via());
    if (!Wording.total(stats.total()).replace(",", "").equals(stats.total().toString())) {
      lines.add("Unrounded, the total is " + stats.total() + ".");
    }
    Calendar earlier = calendar.details().earlier();
    if (earlier != null) {
      lines.add(ofChange(calendar, earlier, stats));
    }
    lines.addAll(loaded.notes());
    if (!stats.total().isZero()) {
      lines.add(
          "Best day: "
              + ENGLISH.briefly(stats.bestCount(), calendar.unit())
              + " on "
              + Wording.date(stats.bestDay())
              + ". Longest streak: "
              + Wording.counted(stats.longestStreak(), "day")
              + ".");
      Parts parts = calendar.parts();
      if (parts != null) {
        lines.add(ofParts(parts, stats.total()));
      }
    }
    return lines;
  }

  private static String ofChange(Calendar calendar, Calendar earlier, Statistics stats) {
    StringBuilder line = new StringBuilder("Against " + Wording.total(earlier.total()));
    line.append(" in ").append(ENGLISH.period(earlier)).append(": ");
    line.append(ENGLISH.change(new Change(earlier.total(), stats.total()))).append('.');
    for (Fact rise : new Facts(calendar, stats, ENGLISH).of(List.of(Fact.Kind.ROSE_MOST))) {
      line.append(" Rose most: ")
          .append(Wording.inSentence(rise.value(), Wording.LONGEST_NAME))
          .append('.');
    }
    return line.toString();
  }

  private static String ofParts(Parts parts, Amount total) {
    List<String> entries = new ArrayList<>();
    for (Part part : parts.largest(MOST_PARTS)) {
      entries.add(
          Wording.inSentence(part.name(), 60)
              + " "
              + Wording.total(part.total())
              + " ("
              + ENGLISH.percent(part.total().shareOf(total))
              + ")");
    }
    int unlisted = parts.all().size() - entries.size();
    return "By "
        + parts.key()
        + ": "
        + String.join(", ", entries)
        + (unlisted > 0 ? "; " + Wording.counted(parts.all().size(), "part") + " in all." : ".");
  }

  static String ofFile(Target target, long bytes) {
    int count = target.files().size();
    String companion = target.format().companion();
    String others =
        companion != null ? "with its ." + companion + ", " : Wording.counted(count, "file") + ", ";
    return "Wrote " + target.path() + " (" + (count > 1 ? others : "") + size(bytes) + ")";
  }

  static String ofPrint(PrintSize size) {
    return "It prints at "
        + tenths(size.lengthMm())
        + " x "
        + tenths(size.depthMm())
        + " x "
        + tenths(size.heightMm())
        + " mm. For two colours by hand, swap filament at "
        + tenths(size.swapAtMm())
        + " mm.";
  }

  private static String size(long bytes) {
    return bytes < 999_500
        ? Math.max(1, Math.round(bytes / 1e3)) + " KB"
        : tenths(bytes / 1e6) + " MB";
  }

  private static String tenths(double number) {
    return Wording.decimal(Math.round(number * 10) / 10.0);
  }
}
