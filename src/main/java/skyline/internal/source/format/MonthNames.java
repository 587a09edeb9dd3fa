package skyline.internal.source.format;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Months by their names, whole or cut short, in English and the commonest European languages. */
final class MonthNames {
  /** Loaded only for a word that is not English, because locale data is slow to load. */
  private static final class Foreign {
    static final List<String> NAMES = load();

    private static List<String> load() {
      List<String> names = new ArrayList<>();
      for (String language : List.of("de", "fr", "es", "it", "pt", "nl")) {
        for (Month month : Month.values()) {
          String name = month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language));
          names.add(name.toUpperCase(Locale.ROOT));
        }
      }
      return names;
    }
  }

  private MonthNames() {}

  /** 1 to 12, or 0 if the word names no English month. */
  static int english(String word) {
    for (Month month : Month.values()) {
      if (word.length() >= 3 && month.name().regionMatches(true, 0, word, 0, word.length())) {
        return month.getValue();
      }
    }
    return 0;
  }

  /** 1 to 12, or 0 if the word names no month or could name two. */
  static int foreign(String word) {
    int found = 0;
    for (int i = 0; word.length() >= 3 && i < Foreign.NAMES.size(); i++) {
      if (Foreign.NAMES.get(i).regionMatches(true, 0, word, 0, word.length())) {
        if (found != 0 && found != i % 12 + 1) {
          return 0;
        }
        found = i % 12 + 1;
      }
    }
    return found;
  }
}
