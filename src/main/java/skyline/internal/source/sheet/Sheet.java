package skyline.internal.source.sheet;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.text.Unreadable;

/** Rows that can be gone through more than once. None of them is empty. */
public interface Sheet {
  /** Stands for the separator of a file that needs none. */
  char NO_SEPARATOR = 0;

  /** Takes each row in turn. */
  interface Visitor {
    void visit(SheetRow row) throws Unreadable;
  }

  void forEachRow(Visitor visitor) throws IOException;

  /** The first rows, or fewer if one of them cannot be read. */
  List<SheetRow> head(int rows) throws IOException;

  /** Empty where its file holds only one. */
  default String name() {
    return "";
  }

  default boolean isHidden() {
    return false;
  }

  /** Null where it must be looked for among the rows. */
  default @Nullable SheetRow header() throws IOException {
    return null;
  }

  default char separator() {
    return NO_SEPARATOR;
  }
}
