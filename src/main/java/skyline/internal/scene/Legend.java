package skyline.internal.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Share;
import skyline.internal.scene.appearance.Rgb;

/**
 * What the columns' colours mean. A calendar with no parts has no entries.
 *
 * @param key what tells the entries apart, as in "language"
 * @param entries largest first, with the remainder last
 */
public record Legend(String key, List<Item> entries) {
  public static final Legend NONE = new Legend("", List.of());

  /** How far the colours of an earlier period go towards the page's. */
  public static final double EARLIER_FADING = 0.24;

  /**
   * One part. Its name is a stranger's text, and that of its segments' material.
   *
   * @param share of the calendar's total, from 0 to 1
   * @param earlierShare the same in the earlier period, if there is one
   */
  public record Item(
      String name, Amount total, double share, @Nullable Double earlierShare, Rgb color) {
    /** As in "42%", or against an earlier period "12→42%". */
    public String shares(Phrases phrases) {
      if (earlierShare == null) {
        return phrases.percent(share);
      }
      // One sign serves both, unless it comes first, as in Turkish.
      String before = phrases.percent(earlierShare).replaceFirst("\\P{N}+$", "");
      return before + (phrases.words().isRightToLeft() ? "←" : "→") + phrases.percent(share);
    }
  }

  /** The index of the entry that stands for a part: its own, or else the remainder's. */
  public int indexOf(String part) {
    int last = entries.size() - 1;
    for (int i = 0; i < last; i++) {
      if (entries.get(i).name().equals(part)) {
        return i;
      }
    }
    return last;
  }

  /** The shares summed for each entry. */
  public List<Amount> amountsOf(List<Share> shares) {
    List<Amount> amounts = new ArrayList<>(Collections.nCopies(entries.size(), Amount.ZERO));
    for (Share share : entries.isEmpty() ? List.<Share>of() : shares) {
      int index = indexOf(share.part());
      amounts.set(index, amounts.get(index).plus(share.count()));
    }
    return amounts;
  }
}
