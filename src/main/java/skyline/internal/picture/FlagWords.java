package skyline.internal.picture;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Phrases;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Mirroring;
import skyline.internal.picture.text.TextStyle;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.Column;

/** Makes a scene's flags, which have no place yet. Sizes are in captions' capitals. */
record FlagWords(Scene scene, TextStyle style) {
  private static final double PEAK_SIZE = 0.92;
  private static final double MARK_SIZE = 0.82;
  private static final double LONGEST_NAME = 8;
  private static final double LONGEST_MARK = 22;
  private static final double AFTER_CAPTION = 0.5;

  /** More than any picture has room for. */
  private static final int MOST_MARKS = 60;

  /** On the main period's largest column, unless it is empty or the user chose other facts. */
  @Nullable Flag peak(boolean oneLine) {
    Annotations about = scene.annotations();
    int index = scene.peakIndex();
    if (index < 0 || (about.chosenFacts() != null && !about.chosenFacts().contains(about.peak()))) {
      return null;
    }
    Column best = scene.city().columns().get(index);
    Label caption = style.caption(whose(best) + title(), PEAK_SIZE);
    Label value =
        style.value(
            when(style.phrases().briefly(best.count(), about.unit()), best.days()), PEAK_SIZE);
    Block block = new Block(0);
    block.write(value, 0, 0);
    if (oneLine) {
      block.write(caption, -caption.width() - AFTER_CAPTION * style.cap(), 0);
    } else {
      block.write(caption, 0, (Flag.LINE + style.leading()) * style.cap());
    }
    Graphic words = block.at(0, 0);
    // It is wide, so it flies over the marks.
    return new Flag(
        style,
        index,
        style.phrases().words().isRightToLeft() ? Mirroring.of(words, 0) : words,
        true,
        about.marks().isEmpty() ? 0 : 1,
        null);
  }

  private String whose(Column best) {
    String part = scene.nameOf(scene.city().strips().get(best.strip()).name());
    return scene.annotations().compared()
        ? style.caption(part, PEAK_SIZE).cut(LONGEST_NAME * style.cap()).words() + ": "
        : "";
  }

  private String title() {
    return style
        .phrases()
        .text(
            switch (scene.annotations().grain()) {
              case DAY -> "best-day";
              case WEEK -> "busiest-week";
              case MONTH -> "busiest-month";
            });
  }

  /** A day has its year only where the period holds that date twice. */
  private String when(String amount, DateRange days) {
    Phrases phrases = style.phrases();
    LocalDate day = days.first();
    DateRange period = scene.annotations().range();
    String date =
        period.contains(day.plusYears(1)) || period.contains(day.minusYears(1))
            ? phrases.date(day)
            : phrases.notation().dayAndMonth(day);
    return switch (scene.annotations().grain()) {
      case DAY -> phrases.text("on-day", "amount", amount, "date", date);
      case WEEK -> phrases.text("in-week", "amount", amount, "date", date);
      case MONTH ->
          phrases.text("in-month", "amount", amount, "date", phrases.notation().monthAndYear(day));
    };
  }

  /** The most telling first. */
  List<Flag> marks() {
    List<Flag> flags = new ArrayList<>();
    for (Mark mark : Mark.mostTelling(scene.annotations().marks(), MOST_MARKS)) {
      int column = scene.city().indexOf(mark.date());
      if (column >= 0) {
        Block block = new Block(0);
        block.write(style.value(mark.text(), MARK_SIZE).within(LONGEST_MARK * style.cap()), 0, 0);
        flags.add(new Flag(style, column, block.at(0, 0), false, 0, mark));
      }
    }
    return flags;
  }
}
