package skyline.internal.source.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;

/** What the names in a header say about their columns. */
final class Headings {
  /** Each list has the likeliest name first. */
  private static final List<String> DATES =
      List.of(
          "date",
          "day",
          "ds",
          "datum",
          "fecha",
          "data",
          "jour",
          "tag",
          "timestamp",
          "datetime",
          "authordate",
          "createdat",
          "created",
          "time",
          "when");

  private static final List<String> COUNTS =
      List.of(
          "count",
          "counts",
          "contributions",
          "contributioncount",
          "commits",
          "commitcount",
          "anzahl",
          "value",
          "total",
          "n",
          "y");

  private static final Set<String> LABELS =
      Set.of(
          "id",
          "no",
          "nr",
          "index",
          "row",
          "unnamed0",
          "year",
          "quarter",
          "month",
          "week",
          "weekday",
          "day",
          "hour",
          "level",
          "sha",
          "hash",
          "commit");

  private Headings() {}

  /** The name with its case, spaces and punctuation dropped. */
  static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (Character.isLetterOrDigit(name.charAt(i))) {
        key.append(Character.toLowerCase(name.charAt(i)));
      }
    }
    return key.toString();
  }

  static boolean namesDates(String name) {
    return DATES.contains(key(name));
  }

  /** Whether the name leaves no doubt, whatever other columns hold numbers. */
  static boolean surelyNamesCounts(String name) {
    return key(name).startsWith("count") || key(name).startsWith("contribution");
  }

  /** The column as a message calls it. */
  static String nameOf(@Nullable Row header, int column) {
    return header == null || header.cell(column).isEmpty()
        ? "column " + (column + 1)
        : Wording.quoted(header.cell(column));
  }

  /** The column with the likeliest name for dates, or -1. */
  static int dateColumn(Row header, List<Integer> columns) {
    return likeliest(DATES, header, columns);
  }

  /** The column with the likeliest name for counts, or -1. */
  static int countColumn(Row header, List<Integer> columns) {
    return likeliest(COUNTS, header, columns);
  }

  /** Whether the column's numbers name something, as an id or a week does, and count nothing. */
  static boolean namesLabels(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return LABELS.contains(key(name))
        || name.equals("#")
        || name.endsWith("Id")
        || lower.endsWith("_id")
        || lower.endsWith(" id");
  }

  private static int likeliest(List<String> names, Row header, List<Integer> columns) {
    for (String name : names) {
      for (int column : columns) {
        if (key(header.cell(column)).equals(name)) {
          return column;
        }
      }
    }
    return -1;
  }
}
