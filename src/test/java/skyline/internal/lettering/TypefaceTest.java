package skyline.internal.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Tidying;

class TypefaceTest {
  private final Typeface bold = Typeface.builtIn();

  static List<Typeface> weights() {
    return List.of(Typeface.builtIn(), Typeface.builtIn().forText("", false));
  }

  @ParameterizedTest
  @MethodSource("weights")
  void capitalsAreOneTallOnTheBaseline(Typeface inter) {
    for (String capital : List.of("H", "Н", "Η")) {
      Line line = inter.set(capital);
      Envelope ink = line.outline().bounds();
      assertThat(ink.getMinY()).isCloseTo(0, within(1e-3));
      assertThat(ink.getMaxY()).isCloseTo(1, within(1e-3));
      assertThat(ink.getMinX()).isCloseTo(line.width() - ink.getMaxX(), within(0.01));
    }
  }

  @Test
  void everyLatin1CharacterHasATidyGlyph() {
    assertThat(
            IntStream.concat(IntStream.range(0x21, 0x7f), IntStream.range(0xa1, 0x100))
                .filter(code -> code != 0xad)
                .mapToObj(Character::toString))
        .allMatch(
            character -> {
              Outline glyph = bold.set(character).outline();
              return glyph.area() > 0 && Tidying.isTidy(glyph);
            });
  }

  @Test
  void bothWeightsHaveTheSameLettersAndTidyingKeepsTheirInk() {
    List<String> letters =
        IntStream.range(0, 0x2000)
            .filter(Character::isLetter)
            .mapToObj(Character::toString)
            .filter(letter -> bold.lacking(letter).isEmpty())
            .toList();
    assertThat(letters).hasSizeGreaterThan(1400);
    assertThat(Typeface.builtIn().forText("", false).lacking(String.join("", letters) + "·–%…"))
        .isEmpty();
    for (String letter : letters) {
      Outline glyph = bold.set(letter).outline();
      assertThat(Tidying.tidy(glyph, 0.002).area() / glyph.area()).as(letter).isBetween(0.96, 1.04);
    }
  }

  @ParameterizedTest
  @MethodSource("weights")
  void pairsAreKernedInEveryScript(Typeface inter) {
    for (String pair : List.of("AV", "ĀV", "VĀ", "ΓΑ", "Та")) {
      double apart = inter.set(pair.substring(0, 1)).width() + inter.set(pair.substring(1)).width();
      assertThat(inter.set(pair).width()).as(pair).isLessThan(apart - 0.05);
    }
  }

  @Test
  void theRegularWeightIsLighter() {
    assertThat(Typeface.builtIn().forText("", false).set("Monday").outline().strokeWidth())
        .isLessThan(0.75 * bold.set("Monday").outline().strokeWidth());
  }

  @ParameterizedTest
  @MethodSource("weights")
  void aLineListsEachGlyphWithOneShapeForAllItsUses(Typeface inter) {
    List<Outline.Placed> glyphs = inter.set("o ōo").glyphs();
    assertThat(glyphs).hasSize(3).map(Outline.Placed::x).isSorted().doesNotHaveDuplicates();
    assertThat(glyphs.get(2).shape()).isSameAs(glyphs.get(0).shape());
    assertThat(inter.set("ō").glyphs().get(0).shape()).isSameAs(glyphs.get(1).shape());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Zoë", "Łukasz Şimşek", "Nguyễn Thị Đào", "Дмитрий Ґалаґан", "Γιώργος ᾯ"})
  void namesAreTheSameComposedOrDecomposed(String name) {
    String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
    assertThat(bold.lacking(name + decomposed)).isEmpty();
    assertThat(bold.set(decomposed)).isEqualTo(bold.set(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ọ", "Ọ", "и", "Ж"})
  void anAccentWithNoComposedFormSitsAboveItsLetter(String letter) {
    Line line = bold.set(letter + (char) 0x300 + (char) 0x301);
    assertThat(line.width()).isEqualTo(bold.set(letter).width());
    double top = 0;
    for (Outline.Placed glyph : line.glyphs()) {
      Envelope ink = glyph.outline().bounds();
      assertThat(ink.centre().x).isCloseTo(line.width() / 2, within(0.05));
      assertThat(top == 0 || ink.getMinY() > top).isTrue();
      top = ink.getMaxY();
    }
  }

  @ParameterizedTest
  @MethodSource("weights")
  void aBoxStandsInForEachLackingCharacter(Typeface inter) {
    assertThat(inter.set("a\ue123\ue123\nb")).isEqualTo(inter.set("a□□ b"));
    assertThat(inter.set("\ue123").outline().area()).isPositive();
    assertThat(inter.lacking("a\ue123\ue123\n")).containsExactly(0xe123, (int) '\n');
  }

  @Test
  void styledLettersArePlainAndInvisibleCharactersAreLeftOut() {
    String styled = "𝓐ｄ" + (char) 0xad + "a" + (char) 0x200e + "♥" + (char) 0xfe0f;
    assertThat(bold.lacking(styled)).isEmpty();
    assertThat(bold.set(styled)).isEqualTo(bold.set("Ada♥"));
  }
}
