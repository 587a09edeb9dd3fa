package skyline.internal.locale;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skyline.internal.resource.Resources;

/** One file of {@code words/}. Its English one explains the keys. */
public final class Translation {
  private static final String ENGLISH = "en";
  private static final Set<String> TRADITIONAL_REGIONS = Set.of("TW", "HK", "MO");
  private static final Map<String, Translation> READ = new ConcurrentHashMap<>();

  private final String tag;
  private final Properties words = new Properties();
  private final List<Pattern> plurals = new ArrayList<>();

  private Translation(String tag) {
    this.tag = tag;
    try {
      words.load(new StringReader(Resources.text(pathOf(tag))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (String rule : text("plural").split(" ; ", -1)) {
      plurals.add(Pattern.compile(rule));
    }
  }

  public static Translation english() {
    return READ.computeIfAbsent(ENGLISH, Translation::new);
  }

  /** The locale's own, or else its language's; empty if there is neither. */
  public static Optional<Translation> find(Locale locale) {
    String language = locale.getLanguage();
    boolean isTraditional =
        language.equals("zh") && TRADITIONAL_REGIONS.contains(locale.getCountry());
    String script = locale.getScript().isEmpty() && isTraditional ? "Hant" : locale.getScript();
    return Stream.of(language + "-" + locale.getCountry(), language + "-" + script, language)
        .filter(name -> Resources.find(pathOf(name)) != null)
        .findFirst()
        .map(name -> READ.computeIfAbsent(name, Translation::new));
  }

  /** Those that the studio and the shell offer, from {@code words/languages.txt}. */
  public static List<String> tags() {
    return Resources.text("words/languages.txt").lines().toList();
  }

  private static String pathOf(String tag) {
    return "words/" + tag + ".properties";
  }

  /** That of its file. */
  public String tag() {
    return tag;
  }

  public boolean isRightToLeft() {
    return text("direction").equals("rtl");
  }

  public boolean has(String key) {
    return words.containsKey(key);
  }

  /** With each placeholder filled: names and values in turn. A value is never read again. */
  public String text(String key, String... values) {
    return filled(requireNonNull(words.getProperty(key), key), values);
  }

  /** The form that goes with a number, which is given in plain digits. */
  public String form(String key, String digits, String... values) {
    String[] forms = text(key).split("\\|", -1);
    int form = 0;
    while (form < Math.min(plurals.size(), forms.length - 1)
        && !plurals.get(form).matcher(digits).matches()) {
      form++;
    }
    return filled(forms[form].strip(), values);
  }

  /** Those whose keys begin so, by the rest of their keys. */
  public Map<String, String> under(String prefix) {
    Map<String, String> found = new TreeMap<>();
    for (String key : words.stringPropertyNames()) {
      if (key.startsWith(prefix)) {
        found.put(key.substring(prefix.length()), text(key));
      }
    }
    return found;
  }

  private static String filled(String text, String... values) {
    StringBuilder filled = new StringBuilder(text);
    for (int open = text.lastIndexOf('{'); open >= 0; open = text.lastIndexOf('{', open - 1)) {
      for (int i = 0; i < values.length; i += 2) {
        if (text.startsWith(values[i] + "}", open + 1)) {
          filled.replace(open, open + values[i].length() + 2, values[i + 1]);
        }
      }
    }
    return filled.toString();
  }
}
