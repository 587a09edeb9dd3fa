package skyline.internal.source.contract;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The built-in ways to split a day's count. A table's columns are further ones. */
public enum Key {
  SOURCE("any source"),
  KIND("a GitHub user with a token in GH_TOKEN"),
  LANGUAGE("a git repository, a GitHub user with a token in GH_TOKEN"),
  FOLDER("a git repository"),
  REPO("a git repository, a GitHub user with a token in GH_TOKEN"),
  AUTHOR("a git repository");

  private final String needs;

  Key(String needs) {
    this.needs = needs;
  }

  /** The key of that name in any letter case, or null if there is none. */
  public static @Nullable Key named(@Nullable String typed) {
    for (Key key : values()) {
      if (key.name().equalsIgnoreCase(typed)) {
        return key;
      }
    }
    return typed != null && typed.matches("(?i)folder:[1-9]\\d?") ? FOLDER : null;
  }

  /** How many levels down "folder" or "folder:N" goes. */
  public static int depthOf(String folderKey) {
    int colon = folderKey.indexOf(':');
    return colon < 0 ? 1 : Integer.parseInt(folderKey.substring(colon + 1));
  }

  /** As it is typed and saved. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The sources that give it, as a message names them. */
  public String needs() {
    return needs;
  }
}
