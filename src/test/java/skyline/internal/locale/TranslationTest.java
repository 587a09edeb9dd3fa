package skyline.internal.locale;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TranslationTest {
  private static final Path FOLDER = Path.of("src/main/resources/words");

  static List<String> tags() {
    return Translation.tags();
  }

  private static Translation of(String tag) {
    return Translation.find(Locale.forLanguageTag(tag)).orElseThrow();
  }

  private static List<String> placeholders(String text) {
    return Pattern.compile("\\{\\w*}?")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .sorted()
        .toList();
  }

  @Test
  void everyFileIsListed() {
    assertThat(FOLDER.toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    tags().stream().map(tag -> tag + ".properties"), Stream.of("languages.txt"))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("tags")
  void eachFileHasTheEnglishKeysPlaceholdersAndItsOwnNumberOfForms(String tag) {
    Map<String, String> english = Translation.english().under("");
    Map<String, String> words = of(tag).under("");
    assertThat(words.keySet()).isEqualTo(english.keySet());
    assertThat(words.get("direction")).isIn("ltr", "rtl");
    int forms = words.get("plural").isEmpty() ? 1 : words.get("plural").split(" ; ", -1).length + 1;
    english.remove("plural");
    english.forEach(
        (key, text) -> {
          assertThat(words.get(key)).as(key).isNotBlank();
          assertThat(placeholders(words.get(key))).as(key).isEqualTo(placeholders(text));
          int pieces = key.startsWith("studio.notice.") ? 2 : text.contains("|") ? forms : 1;
          assertThat(words.get(key).split(" \\| ", -1)).as(key).hasSize(pieces);
        });
  }

  @ParameterizedTest
  @CsvSource({"pt-PT, pt", "zh-TW, zh-Hant", "zh-Hans-HK, zh", "de-CH, de"})
  void aRegionTakesItsLanguagesWords(String tag, String file) {
    assertThat(of(tag).tag()).isEqualTo(file);
  }

  @Test
  void aValueIsNeverTakenForAPlaceholder() {
    assertThat(Translation.english().text("versus", "now", "{before}", "before", "{now}"))
        .isEqualTo("{before} vs {now}");
  }

  @Test
  void everyKeyThatThePageOrTheStudioNamesExists() throws IOException {
    Pattern use = Pattern.compile("\\[\\[([\\w.-]+)]]|\\b(word|noticeWords)\\(\"([\\w.-]+)\"");
    List<String> keys = new ArrayList<>();
    for (File file :
        FileUtils.listFiles(FOLDER.getParent().toFile(), new String[] {"html", "js"}, true)) {
      use.matcher(Files.readString(file.toPath()))
          .results()
          .map(
              at ->
                  at.group(1) != null
                      ? at.group(1)
                      : (at.group(2).equals("word") ? "studio." : "studio.notice.") + at.group(3))
          .forEach(keys::add);
    }
    assertThat(keys).hasSizeGreaterThan(100).isSubsetOf(Translation.english().under("").keySet());
  }
}
