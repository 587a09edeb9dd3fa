package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.OutputOptions.COMPARE;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;

/**
 * The cities that are made of one calendar, at one size and on one scale: the calendar's own, or
 * one for each of its parts.
 */
record Series(
    CityBuilder builder, Calendar whole, String caption, Warnings warnings, List<Member> members) {
  private static final int MOST_COMPARED = 12;

  /**
   * One city's subject.
   *
   * @param compared the parts that have a strip each, from back to front; often none
   */
  record Member(Calendar calendar, Texts texts, List<Calendar> compared) {
    /** The calendars whose days become columns. */
    List<Calendar> drawn() {
      return compared.isEmpty() ? List.of(calendar) : compared;
    }
  }

  static Series alone(
      CityBuilder builder, Calendar calendar, String name, String caption, Warnings warnings) {
    Texts texts = Texts.of(builder.job(), calendar, name, caption, builder.typeface());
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
  Series ofEach(Parts parts) {
    List<Member> each = new ArrayList<>();
    for (Part part : parts.all()) {
      Calendar calendar = whole.only(part);
      Texts texts = Texts.of(builder.job(), calendar, Texts.NAME, caption, builder.typeface());
      if (!texts.hasPlaceForName() && !texts.label().isEmpty()) {
        warnings.once(
            "label", "every part gets the same `label`; {name} in it stands for the part's name");
      }
      each.add(new Member(calendar, texts.naming(part.name()), List.of()));
    }
    return new Series(builder, whole, caption, warnings, each);
  }

  /** The parts that a comparison shows. */
  static Parts comparedParts(Parts all) {
    return all.largest(MOST_COMPARED);
  }

  /** The largest is at the back, where it hides none. "other" comes last, unless it is that. */
  private static List<Calendar> compared(Calendar calendar) {
    Parts all = calendar.parts();
    if (all == null || all.all().size() < 2) {
      return List.of();
    }
    Parts shown = comparedParts(all);
    List<Calendar> strips = new ArrayList<>();
    for (Part part : shown.all()) {
      strips.add(new Calendar(part.name(), calendar.range(), day -> shown.count(day, part.name())));
    }
    if (strips.get(strips.size() - 1).total().exceeds(strips.get(0).total())) {
      Collections.rotate(strips, 1);
    }
    return strips;
  }

  /** The amounts above zero of every column in the series. */
  List<Amount> activeCounts() {
    List<Amount> all = new ArrayList<>();
    for (Member member : members) {
      member.drawn().forEach(calendar -> all.addAll(calendar.activeCounts()));
    }
    return all;
  }

  Calendar busiestByDay() {
    return new Calendar("", whole.range(), this::mostOn);
  }

  private Amount mostOn(LocalDate day) {
    Amount most = Amount.ZERO;
    for (Member member : members) {
      most = most.max(member.calendar().count(day));
    }
    return most;
  }

  /** Up to the amount that the user put at full height, or else those of the busiest member. */
  Levels levels() {
    Amount top = Amount.ZERO;
    for (Member member : members) {
      top = top.max(Levels.of(member.calendar()).top());
    }
    return new Levels(requireNonNullElse(builder.max(), top));
  }
}
