package skyline.internal.source.contract;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/** The user's answer to a spelling that has two readings. */
public enum ReadAs {
  DMY("dmy", "order"),
  MDY("mdy", "order"),
  YMD("ymd", "order"),
  DECIMAL_COMMA("decimal-comma", "mark"),
  DECIMAL_POINT("decimal-point", "mark"),
  H_MM("h:mm", "clock"),
  M_SS("m:ss", "clock"),
  DATE_ABOVE("date-above", "undated"),
  SKIP_UNDATED("skip-undated", "undated"),
  TOTALS("totals", "totals"),
  NO_TOTALS("no-totals", "totals"),
  X_YES("x-yes", "x"),
  X_NO("x-no", "x");

  private final String word;
  private final String question;

  ReadAs(String word, String question) {
    this.word = word;
    this.question = question;
  }

  /** Refuses a word that is unknown, or that contradicts an earlier one. */
  public static ReadAs of(String typed, List<ReadAs> earlier) {
    int index = words().indexOf(typed.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new Misuse(
          "`readAs` must be one of "
              + String.join(", ", words())
              + ", not "
              + Wording.quoted(typed));
    }
    ReadAs answer = values()[index];
    for (ReadAs other : earlier) {
      if (other != answer && other.question.equals(answer.question)) {
        throw new Misuse("`readAs` takes " + other.word + " or " + answer.word + ", not both");
      }
    }
    return answer;
  }

  public static List<String> words() {
    return Stream.of(values()).map(ReadAs::word).toList();
  }

  /** As it is typed. */
  public String word() {
    return word;
  }
}
