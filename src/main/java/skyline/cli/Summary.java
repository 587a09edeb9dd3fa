package skyline.cli;

import java.util.List;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.mesh.PrintSize;
import skyline.internal.output.Format;
import skyline.internal.output.Written;
import skyline.internal.source.LoadedCalendar;

/** The lines that say what a run found and wrote. */
final class Summary {
  private Summary() {}

  static void ofCalendar(LoadedCalendar loaded, Statistics stats, Console console) {
    String name = loaded.calendar().name();
    console.say(
        (name.isEmpty() ? "" : name + ", ")
            + loaded.caption()
            + ": "
            + loaded.calendar().unit().counted(stats.total())
            + ", from "
            + loaded.via());
    loaded.notes().forEach(console::say);
    if (stats.total() > 0) {
      console.say(
          "Best day: "
              + Wording.number(stats.bestCount())
              + " on "
              + Wording.date(stats.bestDay())
              + ". Longest streak: "
              + Wording.counted(stats.longestStreak(), "day")
              + ".");
    }
  }

  static void ofFiles(List<Written> files, Scenes subject, Console console) {
    boolean printable = false;
    for (Written file : files) {
      String others =
          file.format().extension().equals("obj")
              ? "with its .mtl, "
              : Wording.counted(file.files().size(), "file") + ", ";
      console.say(
          "Wrote "
              + file.name()
              + " ("
              + (file.files().size() > 1 ? others : "")
              + size(file.bytes())
              + ")");
      file.notes().forEach(console::say);
      printable |= file.format().kind() == Format.Kind.PRINT;
    }
    if (printable) {
      PrintSize size = PrintSize.of(subject.city(Purpose.PRINT));
      console.say(
          "It prints at "
              + tenths(size.lengthMm())
              + " x "
              + tenths(size.depthMm())
              + " x "
              + tenths(size.heightMm())
              + " mm. For two colours by hand, swap filament at "
              + tenths(size.swapAtMm())
              + " mm.");
    }
  }

  private static String size(long bytes) {
    return bytes < 999_500
        ? Math.max(1, Math.round(bytes / 1e3)) + " KB"
        : tenths(bytes / 1e6) + " MB";
  }

  private static String tenths(double number) {
    return Arguments.plain(Math.round(number * 10) / 10.0);
  }
}
