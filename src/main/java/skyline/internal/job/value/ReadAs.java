package skyline.internal.job.value;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  /** Refuses two answers to one question. */
  public static void check(List<ReadAs> answers) {
    Map<String, ReadAs> byQuestion = new HashMap<>();
    for (ReadAs answer : answers) {
      ReadAs other = byQuestion.put(answer.question, answer);
      if (other != null && other != answer) {
        throw new Misuse("`readAs` takes " + other.word + " or " + answer.word + ", not both");
      }
    }
  }

  /** As it is typed. */
  public String word() {
    return word;
  }
}
