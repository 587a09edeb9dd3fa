package skyline.internal.source;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.errors.InvalidPatternException;
import org.eclipse.jgit.fnmatch.FileNameMatcher;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.MarkChoice;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;

/** Turns the values of the option {@code mark} into a calendar's marks. */
public final class ChosenMarks {
  private ChosenMarks() {}

  /** Warns of each value that marks nothing. */
  public static Calendar on(Calendar calendar, List<MarkChoice> choices, Reporter reporter) {
    List<Mark> marks = new ArrayList<>();
    for (MarkChoice choice : choices) {
      LocalDate date = choice.date();
      List<Mark> found =
          date == null
              ? matching(calendar.details().tags(), choice.text())
              : calendar.range().contains(date)
                  ? List.of(new Mark(date, choice.text(), Mark.Rank.TYPED))
                  : List.of();
      if (found.isEmpty()) {
        String lack = date == null ? " fits no tag in " : " is outside ";
        reporter.warn(
            "`mark` " + Wording.quoted(choice.toString()) + lack + Wording.dates(calendar.range()));
      }
      marks.addAll(found);
    }
    return marks.isEmpty() ? calendar : calendar.with(calendar.details().marking(marks));
  }

  private static List<Mark> matching(List<Mark> tags, String glob) {
    FileNameMatcher matcher;
    try {
      matcher = new FileNameMatcher(glob, null);
    } catch (InvalidPatternException e) {
      throw new Misuse(
          "`mark` has a broken pattern, " + Wording.quoted(glob) + "; write it as in tags=v[0-9]*");
    }
    List<Mark> found = new ArrayList<>();
    for (Mark tag : tags) {
      matcher.reset();
      matcher.append(tag.text());
      if (matcher.isMatch()) {
        found.add(tag);
      }
    }
    return found;
  }
}
