package skyline.internal.locale;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a locale's tag. */
public final class Locales {
  private Locales() {}

  /** As in "de", "pt-BR" or "de_CH.UTF-8". Null unless there are words or numbers for it. */
  public static @Nullable Locale parse(String text) {
    if (text.equals("en")) {
      return Locale.ENGLISH;
    }
    String tag = text.strip().replaceFirst("\\..*", "").replace('_', '-');
    if (!tag.matches("\\p{Alpha}{2,3}(-\\p{Alnum}{1,8}){0,6}")) {
      return null;
    }
    Locale locale = Locale.forLanguageTag(tag);
    boolean isKnown =
        Translation.find(locale).isPresent()
            || Stream.of(Locale.getAvailableLocales())
                .anyMatch(one -> one.getLanguage().equals(locale.getLanguage()));
    return isKnown && !locale.getLanguage().isEmpty() ? locale : null;
  }
}
