package skyline.internal.calendar;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a calendar may know besides its amounts.
 *
 * @param marks those that are shown and saved, in date order
 * @param tags its repositories', which become marks only if they are asked for
 * @param earlier the period that it is set against
 */
public record Details(
    List<Mark> marks, List<Mark> tags, Authorship authorship, @Nullable Calendar earlier) {
  public static final Details NONE = new Details(List.of(), List.of(), Authorship.UNKNOWN, null);

  /** Those of sources that are summed. */
  public static Details sum(List<Details> all) {
    if (all.stream().allMatch(Details::isEmpty)) {
      return NONE;
    }
    return new Details(
        Mark.distinct(all.stream().flatMap(one -> one.marks.stream())),
        Mark.distinct(all.stream().flatMap(one -> one.tags.stream())),
        Authorship.sum(all.stream().map(Details::authorship).toList()),
        null);
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isEmpty() {
    return this == NONE;
  }

  public Details marking(List<Mark> more) {
    return new Details(
        Mark.distinct(Stream.concat(marks.stream(), more.stream())), tags, authorship, earlier);
  }

  public Details against(@Nullable Calendar other) {
    return new Details(marks, tags, authorship, other);
  }

  public Details withoutTags() {
    List<Mark> typed = marks.stream().filter(mark -> !mark.isTag()).toList();
    return new Details(typed, List.of(), authorship, earlier);
  }

  public Details withoutPeople() {
    return new Details(
        marks,
        tags,
        new Authorship(authorship.projectStart(), Map.of(), authorship.isKnown()),
        earlier);
  }

  /** Those of some days, which are set against no others. */
  public Details during(DateRange days) {
    return isEmpty()
        ? this
        : new Details(within(marks, days), within(tags, days), authorship, null);
  }

  private static List<Mark> within(List<Mark> marks, DateRange days) {
    return marks.stream().filter(mark -> days.contains(mark.date())).toList();
  }
}
