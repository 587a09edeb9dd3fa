package skyline.internal.job.option;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.Condition;
import skyline.internal.job.value.ReadAs;

/** The options that say what to read. */
public final class SourceOptions {
  /** The source that stands for the token's owner. */
  public static final String TOKEN_OWNER = "@";

  private static final int LONGEST_UNIT = 40;

  static final Group GROUP = new Group("Source and period");

  public static final Option<String> SOURCE =
      GROUP
          .add("source", Types.text("SOURCE"), "whose days to read")
          .byDefault(TOKEN_OWNER)
          .operand();
  public static final Option<Period> PERIOD =
      GROUP.add("period", period(), "which days to read").operand();
  public static final Option<Period> VERSUS =
      GROUP.add(
          "versus", period().offering(List.of()), "set an earlier period behind the main one");
  public static final Option<Boolean> DEMO =
      GROUP.addSwitch("demo", "use a built-in, made-up year");
  public static final Option<String> ADD =
      GROUP.add("add", Types.text("SOURCE"), "sum in another source; repeat for more").repeatable();
  public static final Option<String> BY =
      GROUP.add(
          "by",
          Types.words("KEY")
              .offering(List.of("source", "kind", "language", "folder", "repo", "author")),
          "language, folder, author, repo, kind, a column...");
  public static final Option<Condition> WHERE =
      GROUP.add("where", condition(), "count only this; repeat for more").repeatable();
  public static final Option<String> AUTHOR =
      GROUP
          .add("author", Types.text("WHO"), "count this author's commits; repeat for more")
          .repeatable();
  public static final Option<Boolean> NO_BOTS =
      GROUP.addSwitch("no-bots", "leave out git authors named NAME[bot]");
  public static final Option<Boolean> NO_MERGES =
      GROUP.addSwitch("no-merges", "leave out git's merge commits");
  public static final Option<String> DATE_COLUMN =
      GROUP.add("date-column", Types.text("COL"), "a table's dates, by name or number");
  public static final Option<String> COUNT_COLUMN =
      GROUP.add("count-column", Types.text("COL"), "a table's counts, or rows to count those");
  public static final Option<String> SHEET =
      GROUP.add("sheet", Types.words("SHEET"), "a workbook's, by name or number, or all");
  public static final Option<ReadAs> READ_AS =
      GROUP
          .add(
              "read-as",
              Types.oneOf("WORD", List.of(ReadAs.values()), ReadAs::word),
              "settle two readings, as a refusal suggests")
          .repeatable();
  public static final Option<Boolean> PARTIAL =
      GROUP.addSwitch("partial", "draw what can be read, if the whole cannot");
  public static final Option<Unit> UNIT =
      GROUP.add("unit", unit(), "what is counted; hours converts durations");
  public static final Option<ZoneId> TIMEZONE =
      GROUP.add(
          "timezone",
          Type.of("ZONE", "a zone such as Europe/Paris, UTC or +05:30", SourceOptions::zone),
          "where days begin, as in Europe/Paris");

  public static final Option<String> USER =
      GROUP
          .add("user", Types.text("LOGIN"), "the same as @LOGIN")
          .orShort('u')
          .repeatable()
          .commandOnly();
  public static final Option<Period> YEAR =
      GROUP.add("year", period(), "the same as PERIOD").orShort('y').repeatable().commandOnly();
  public static final Option<Boolean> FULL =
      GROUP.addSwitch("full", "the same as the period all").orShort('f').commandOnly();

  private SourceOptions() {}

  private static Type<Period> period() {
    return Type.of("PERIOD", "a period", Period::parse).offering(Period.words());
  }

  private static Type<Condition> condition() {
    return Type.of(
            "KEY=VALUE",
            "KEY=VALUE, as in type=run",
            text -> {
              int equals = text.indexOf('=');
              String key = text.substring(0, Math.max(0, equals)).strip();
              return key.isEmpty() ? null : new Condition(key, text.substring(equals + 1));
            })
        .printing(condition -> condition.key() + "=" + condition.value());
  }

  private static Type<Unit> unit() {
    return Type.of(
            "WORDS",
            "a word or more, in one line of at most " + LONGEST_UNIT + " characters",
            text -> {
              String words = text.strip();
              return !words.isEmpty() && Wording.oneLine(words, LONGEST_UNIT).equals(words)
                  ? new Unit(words)
                  : null;
            })
        .printing(Unit::words);
  }

  private static @Nullable ZoneId zone(String name) {
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(name::equalsIgnoreCase)
              .findAny()
              .orElse(name));
    } catch (DateTimeException e) {
      return null;
    }
  }
}
