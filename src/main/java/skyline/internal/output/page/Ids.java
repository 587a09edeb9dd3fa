package skyline.internal.output.page;

import skyline.internal.calendar.Fact;

/** Names what a reader can pick out, in the markup, the script's data and the URL alike. */
final class Ids {
  private Ids() {}

  /** As in "longest-streak". */
  static String of(Fact fact) {
    return fact.kind().word();
  }

  /** Also the CSS class that holds that legend entry's colour and share. */
  static String ofEntry(int index) {
    return "part-" + index;
  }
}
