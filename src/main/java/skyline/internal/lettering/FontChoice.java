package skyline.internal.lettering;

import static java.util.Objects.requireNonNull;

import java.lang.Character.UnicodeScript;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the installed fonts: those with the language's forms of Han characters, then those
 * made for the script, then plain ones without serifs, each at the nearest weight.
 *
 * @param language a tag, for the forms of letters
 */
record FontChoice(String language, int weight) {
  private static final int REGULAR = 400;
  private static final int BOLD = 700;

  /** Words in the names of each language's fonts on Linux, macOS and Windows. */
  private static final Map<String, String> HAN_FAMILIES =
      Map.of(
          "ja", " jp|hiragino (sans$|kaku)|yu gothic|meiryo|ipa|takao",
          "ko", " kr|apple sd gothic|malgun|nanum",
          "zh-Hant", " tc| hk|jhenghei",
          "zh-Hans", " sc|sans gb|yahei|wenquanyi");

  private static final String PLAIN =
      "sans|segoe ui|nirmala|leelawadee|geeza|kohinoor|thonburi|arial";
  private static final String ORNATE = "serif|mono|looped|math|nastaliq|ming|song|unjoined|unifont";

  private static final Map<String, List<InstalledFont>> ORDERS = new ConcurrentHashMap<>();

  /** Outside East Asia's locales, kana and hangul in the text tell whose Han characters it has. */
  static FontChoice of(Locale locale, String text, boolean bold) {
    String language = locale.getLanguage();
    if (language.equals("zh")) {
      boolean isTraditional =
          locale.getScript().isEmpty()
              ? locale.getCountry().matches("TW|HK|MO")
              : locale.getScript().equals("Hant");
      language = isTraditional ? "zh-Hant" : "zh-Hans";
    } else if (!HAN_FAMILIES.containsKey(language)) {
      language = text.matches("(?s).*[\\p{IsHiragana}\\p{IsKatakana}].*") ? "ja" : language;
      language = text.matches("(?s).*\\p{IsHangul}.*") ? "ko" : language;
    }
    return new FontChoice(language, bold ? BOLD : REGULAR);
  }

  /** A font's private characters mean nothing outside it. */
  @Nullable FontFile withGlyph(int codePoint) {
    if (Character.getType(codePoint) == Character.PRIVATE_USE) {
      return null;
    }
    UnicodeScript script = UnicodeScript.of(codePoint);
    String han = HAN_FAMILIES.getOrDefault(language, requireNonNull(HAN_FAMILIES.get("zh-Hans")));
    for (InstalledFont font :
        ORDERS.computeIfAbsent(script + han + weight, key -> order(script, han))) {
      FontFile file = font.withGlyph(codePoint);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private List<InstalledFont> order(UnicodeScript script, String han) {
    String made =
        switch (script) {
          case HAN, HIRAGANA, KATAKANA, HANGUL, BOPOMOFO, COMMON -> han;
          default -> script.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    return InstalledFonts.all().stream()
        .sorted(
            Comparator.comparing(lacks(ORNATE).andThen(isPlain -> !isPlain))
                .thenComparing(lacks(made))
                .thenComparing(lacks(PLAIN))
                .thenComparing(InstalledFont::isItalic)
                .thenComparingInt(font -> Math.abs(font.weight() - weight))
                .thenComparing(InstalledFont::family))
        .toList();
  }

  private static Function<InstalledFont, Boolean> lacks(String words) {
    Pattern pattern = Pattern.compile(words);
    return font -> !pattern.matcher(font.family()).find();
  }
}
