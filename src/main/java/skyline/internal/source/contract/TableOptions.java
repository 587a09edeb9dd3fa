package skyline.internal.source.contract;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the user wants a table read, as typed. Null leaves a choice to the table. */
public record TableOptions(
    @Nullable String date, @Nullable String count, @Nullable String sheet, Set<ReadAs> readAs) {
  public static final TableOptions NONE = new TableOptions(null, null, null, Set.of());

  public boolean says(ReadAs answer) {
    return readAs.contains(answer);
  }
}
