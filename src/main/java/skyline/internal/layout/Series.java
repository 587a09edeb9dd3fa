package skyline.internal.layout;

import static org.joml.Math.clamp;
import static skyline.internal.job.option.OutputOptions.COMPARE;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;

/**
 * The cities that are made of one calendar, at one size and on one scale: the calendar's own, or
 * one for each of its parts.
 */
record Series(
    CityBuilder builder, Calendar whole, String caption, Warnings warnings, List<Member> members) {
  private static final int MOST_COMPARED = 12;
  private static final int FEWEST_LANES = 5;
  private static final double LEAST_LANE_SHARE = 0.02;
  private static final int MOST_YEARS_OF_DAYS = 4;

  /**
   * One city's subject.
   *
   * @param compared the parts that have a strip each, from back to front; often none
   */
  record Member(Calendar calendar, Texts texts, List<Calendar> compared) {
    /** The calendars whose days become columns. */
    List<Calendar> drawn() {
      Calendar earlier = calendar.details().earlier();
      return earlier != null
          ? List.of(earlier, calendar)
          : compared.isEmpty() ? List.of(calendar) : compared;
    }
  }

  static Series alone(
      CityBuilder builder, Calendar calendar, String name, String caption, Warnings warnings) {
    Texts texts = Texts.of(builder, calendar, name, caption);
    List<Calendar> compared = builder.job().get(COMPARE) ? compared(calendar) : List.of();
    if (builder.job().get(COMPARE) && compared.isEmpty()) {
      warnings.once(
          "compare",
          "`compare` needs two parts or more; `add` a source, or split `by` another key");
    }
    return new Series(
        builder, calendar, caption, warnings, List.of(new Member(calendar, texts, compared)));
  }

  /** A city for each of the parts, in their order. */
  Series ofEach(Parts parts, boolean withTags) {
    Calendar marked = withTags ? whole : whole.with(whole.details().withoutTags());
    List<Member> each = new ArrayList<>();
    for (Part part : parts.all()) {
      Calendar calendar = marked.only(part);
      Texts texts = Texts.of(builder, calendar, Texts.NAME, caption);
      if (!texts.hasPlaceForName() && !texts.label().isEmpty()) {
        warnings.once(
            "label", "every part gets the same `label`; {name} in it stands for the part's name");
      }
      String name = builder.phrases().part(parts.key(), part.name());
      // Among other words, a name of emoji alone would be left out.
      boolean hasEmoji = !builder.typeface().emoji(name).isEmpty();
      each.add(
          new Member(
              calendar,
              texts.naming(hasEmoji ? builder.typeface().letters(name) : name),
              List.of()));
    }
    return new Series(builder, whole, caption, warnings, each);
  }

  /** In a long history a small part's lane would be all but empty, so it has none if many do. */
  static List<Part> comparedParts(Calendar calendar, Parts parts) {
    Amount total = calendar.total();
    long large =
        parts.all().stream()
            .filter(part -> !part.isOther() && part.total().shareOf(total) >= LEAST_LANE_SHARE)
            .count();
    return parts.largest(
        isLong(calendar) ? clamp(FEWEST_LANES, MOST_COMPARED, (int) large) : MOST_COMPARED);
  }

  /** The largest is at the back, where it hides none. "other" comes last, unless it is that. */
  private static List<Calendar> compared(Calendar calendar) {
    Parts all = calendar.parts();
    if (all == null || all.all().size() < 2) {
      return List.of();
    }
    List<Calendar> strips = new ArrayList<>();
    for (Part part : comparedParts(calendar, all)) {
      // The remainder is last, so the others' strips are there to be taken from the whole.
      Function<LocalDate, Amount> count =
          part.isOther()
              ? day -> calendar.count(day).minus(Amount.sum(strips, strip -> strip.count(day)))
              : day -> all.count(day, part.name());
      strips.add(new Calendar(part.name(), calendar.range(), count));
    }
    if (strips.get(strips.size() - 1).total().exceeds(strips.get(0).total())) {
      Collections.rotate(strips, 1);
    }
    return strips;
  }

  /** Whether it has too many years to draw by days. */
  static boolean isLong(Calendar calendar) {
    return calendar.activeYears().size() > MOST_YEARS_OF_DAYS;
  }
}
