package skyline.internal.picture.text;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/**
 * What is to be written, and in how many pixels. Text is measured by the whole period's figures, so
 * that nothing shifts while a time-lapse counts.
 *
 * @param isTimeLapse whether other frames of the picture have other figures
 */
public record TextFrame(
    Scene scene,
    TextStyle style,
    int width,
    int height,
    Running running,
    boolean isTimeLapse,
    boolean isPoster) {

  public static TextFrame of(
      Scene scene, int width, int height, boolean isTimeLapse, boolean isPoster) {
    TextStyle style = TextStyle.of(scene, width, height, isPoster);
    return new TextFrame(scene, style, width, height, Running.whole(scene), isTimeLapse, isPoster);
  }

  public TextFrame at(Running now) {
    return new TextFrame(scene, style, width, height, now, isTimeLapse, isPoster);
  }

  public FrameShape shape() {
    return FrameShape.of(width, height);
  }

  /** The legend's entries, under the names that are shown and with what has been counted so far. */
  List<Legend.Item> entries() {
    List<Legend.Item> entries = new ArrayList<>();
    for (Legend.Item entry : scene.legend().entries()) {
      Amount total = running.parts().get(entries.size());
      double share = total.shareOf(running.total());
      entries.add(
          new Legend.Item(
              scene.nameOf(entry.name()), total, share, entry.earlierShare(), entry.color()));
    }
    return entries;
  }
}
