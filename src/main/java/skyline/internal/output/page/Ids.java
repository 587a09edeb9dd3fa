package skyline.internal.output.page;

import java.util.Locale;
import skyline.internal.calendar.Fact;
import skyline.internal.scene.Legend;

/** Names what a reader can pick out, in the markup, the script's data and the URL alike. */
final class Ids {
  private Ids() {}

  /** As in "longest-streak". */
  static String of(Fact fact) {
    return fact.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Also the CSS class that holds that legend entry's colour and share. */
  static String ofEntry(int index) {
    return "part-" + index;
  }

  /** The index of the entry that stands for a part: its own, or else the remainder's. */
  static int entryOf(Legend legend, String part) {
    int last = legend.entries().size() - 1;
    for (int i = 0; i < last; i++) {
      if (legend.entries().get(i).name().equals(part)) {
        return i;
      }
    }
    return last;
  }
}
