package skyline.internal.source.contract;

import org.jspecify.annotations.Nullable;

/** The user's choice of a table's columns, as typed. Null leaves the choice to the reader. */
public record TableColumns(@Nullable String date, @Nullable String count) {
  public static final TableColumns UNCHOSEN = new TableColumns(null, null);
}
