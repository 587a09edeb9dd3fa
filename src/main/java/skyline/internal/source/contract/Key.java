package skyline.internal.source.contract;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The built-in ways to split a day's count. A table's columns are further ones. */
public enum Key {
  SOURCE,
  KIND,
  LANGUAGE,
  REPO,
  AUTHOR;

  /** The key of that name in any letter case, or null if there is none. */
  public static @Nullable Key named(@Nullable String typed) {
    for (Key key : values()) {
      if (key.name().equalsIgnoreCase(typed)) {
        return key;
      }
    }
    return null;
  }

  /** As it is typed and saved. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
