package skyline.internal.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.layout.Cities;
import skyline.internal.report.Failure;

/** Needs Noto's fonts, which "scripts/setup tests" installs. */
class InstalledFontsTest {
  private final Typeface typeface = Typeface.builtIn();

  @ParameterizedTest
  @ValueSource(strings = {"山田花子", "김민준", "ليلى", "अर्जुन", "สมชาย", "שרה"})
  void aNameInAnyScriptPrintsAndHasBothWeights(String name) {
    assertThat(typeface.lacking(name)).isEmpty();
    assertThat(typeface.forText(name, false).set(name).outline().strokeWidth())
        .isLessThan(typeface.set(name).outline().strokeWidth());
    Cities cities = new Cities();
    cities.name = name;
    assertThat(cities.print().inscriptions()).isNotEmpty();
  }

  @Test
  void hanCharactersHaveTheLocalesForms() {
    assertThat(
            Stream.of("ja", "zh", "zh-TW")
                .map(
                    tag ->
                        typeface
                            .in(Locale.forLanguageTag(tag), false)
                            .set("骨直")
                            .outline()
                            .pointCount()))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "🎉 Ann 👩‍👩‍👧 Lee ✨, Ann Lee",
    "🎉, Party popper",
    "👍🏽🇩🇪, Thumbs up sign DE",
    "I ♥️ it, I ♥ it"
  })
  void emojiAreLeftOutOrNamedIfNothingElseRemains(String name, String lettered) {
    assertThat(typeface.letters(name)).isEqualTo(lettered);
    assertThat(typeface.lacking(name)).isEmpty();
  }

  @Test
  void whereNoFontHasANameAPictureWarnsAndAPrintIsRefused() {
    Cities cities = new Cities();
    cities.name = "a\ue123";
    cities.picture();
    assertThat(cities.warnings).singleElement().asString().contains("U+E123", "fonts-noto-core");
    assertThat(cities.scenes().canLetterPrint()).isFalse();
    assertThatThrownBy(cities::print)
        .isInstanceOf(Failure.class)
        .hasMessageContaining("fonts-noto-core");
  }
}
