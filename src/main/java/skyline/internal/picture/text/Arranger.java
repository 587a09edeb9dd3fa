package skyline.internal.picture.text;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Legend;

/**
 * Places blocks inwards from a frame's margins. Gaps are in captions' capitals. A lone city keeps
 * clear of the text's ink. One of a set keeps clear of all the room that any text could take, so
 * that the whole set is framed alike.
 */
final class Arranger {
  /** Up to this shape, a frame is a story, whose ends lie under an app's own bars. */
  private static final double STORY_ASPECT = 0.62;

  private static final double STORY_END = 0.13;

  /** The share of a margin that the city may reach into, since it only does so with a corner. */
  private static final double OVERHANG = 0.35;

  /** Of its shorter side, which leaves room for a frame and for a printer's own margin. */
  private static final double SHEET_MARGIN = 0.085;

  private static final double BESIDE = 1.8;
  private static final double DATE_WIDTH = 9;

  private static final double OVER_LEGEND = 1.7;

  /** A margin is this many capitals wide, or less in a frame too small for that. */
  private static final double MARGIN = 2.8;

  private static final double MOST_SIDE_OF_WIDTH = 0.07;
  private static final double MOST_SIDE_OF_HEIGHT = 0.13;
  private static final double MOST_END_OF_HEIGHT = 0.078;

  private final TextStyle style;
  private final TextFrame frame;
  private final boolean inSet;

  private final Box margins;
  private final double overhang;
  private final double endOverhang;
  private final List<Graphic> graphics = new ArrayList<>();
  private final List<Box> above = new ArrayList<>();
  private final List<Box> below = new ArrayList<>();
  private double top;
  private double bottom;
  private double cityLeft;
  private double cityRight;

  Arranger(TextFrame frame) {
    this.frame = frame;
    style = frame.style();
    int width = frame.width();
    int height = frame.height();
    inSet = frame.scene().city().isInSet();
    boolean low = FrameShape.of(width, height).isAtLeast(FrameShape.BANNER);
    boolean story = width <= STORY_ASPECT * height;
    double mostSide = Math.min(MOST_SIDE_OF_WIDTH * width, MOST_SIDE_OF_HEIGHT * height);
    double side = Math.min(MARGIN * style.cap(), mostSide);
    double end =
        story ? STORY_END * height + style.cap() / 2 : Math.min(side, MOST_END_OF_HEIGHT * height);
    double sheet = SHEET_MARGIN * Math.min(width, height);
    margins =
        frame.isPoster()
            ? new Box(0, 0, width, height).padded(-sheet)
            : new Box(side, end, width - side, height - end);
    overhang = frame.isPoster() ? 0 : OVERHANG * Math.min(side, end);
    endOverhang = story || low ? 0 : overhang;
    top = margins.top();
    bottom = margins.bottom();
    cityLeft = margins.left() - overhang;
    cityRight = margins.right() + overhang;
  }

  double width() {
    return margins.width();
  }

  /** What is left between the text at the top and that at the bottom. */
  double height() {
    return top - bottom;
  }

  void atTop(Block block, double gapAfter) {
    double left = margins.left();
    Box room = new Box(left, top - block.height() - style.cap() / 2, left + block.room(), top);
    Graphic graphic = block.at(left, top);
    above.addAll(place(graphic, room));
    if (frame.isTimeLapse() && top == margins.top()) {
      // A date may be longer than the period that it stands in for.
      Box ink = graphic.box();
      double right = Math.min(room.right(), ink.right() + DATE_WIDTH * style.cap());
      above.add(new Box(ink.left(), ink.bottom(), right, ink.top()));
    }
    top -= block.height() + gapAfter * style.cap();
  }

  /** Beside whatever is put at the top next. */
  void atTopRight(Block block) {
    double left = margins.right() - block.room();
    above.addAll(
        place(block.at(left, top), new Box(left, top - block.height(), margins.right(), top)));
  }

  /** Against the right margin, in room of that height. */
  void atBottom(Block block, double height, double gapAfter) {
    Box room = new Box(margins.right() - block.room(), bottom, margins.right(), bottom + height);
    below.addAll(place(block.at(room.left(), bottom + block.height()), room));
    bottom += height + gapAfter * style.cap();
  }

  /** Along the bottom, if there are parts. One with no count has no colour to explain. */
  void legend(int columns, int mostRows) {
    List<Legend.Item> parts = frame.entries();
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (parts.get(i).earlierShare() == null
          && frame.scene().legend().entries().get(i).total().isZero()) {
        parts.remove(i);
      }
    }
    if (!parts.isEmpty()) {
      Block block =
          new LegendBlock(style, parts, width(), frame.isTimeLapse()).fitted(columns, mostRows);
      atBottom(block, block.height(), OVER_LEGEND);
    }
  }

  /** In a column at the left, with its top so far under the text at the top. */
  void atLeft(Block block, double drop) {
    graphics.add(block.at(margins.left(), top - drop));
    cityLeft = Math.max(cityLeft, margins.left() + block.room() + BESIDE * style.cap());
  }

  /** In a column at the right, halfway up. */
  void atRight(Block block) {
    double left = margins.right() - block.room();
    graphics.add(block.at(left, (top + bottom + block.height()) / 2));
    cityRight = left - BESIDE * style.cap();
  }

  /** Mirrored, for a language that reads from the right. */
  Arrangement done() {
    Arrangement text =
        new Arrangement(
            graphics.stream().filter(graphic -> !graphic.fills().isEmpty()).toList(),
            new Box(
                cityLeft, margins.bottom() - endOverhang, cityRight, margins.top() + endOverhang),
            List.copyOf(above),
            List.copyOf(below));
    return style.phrases().words().isRightToLeft() ? text.mirrored(frame.width()) : text;
  }

  private List<Box> place(Graphic graphic, Box room) {
    graphics.add(graphic);
    return inSet ? List.of(room) : graphic.inkBoxes();
  }
}
