package skyline.internal.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Tidying;

class TypefaceTest {
  private final Typeface inter = Typeface.builtIn();

  @Test
  void capitalsAreOneTallOnTheBaseline() {
    Line line = inter.set("H");
    Envelope ink = line.outline().bounds();
    assertThat(ink.getMinY()).isCloseTo(0, within(1e-3));
    assertThat(ink.getMaxY()).isCloseTo(1, within(1e-3));
    assertThat(ink.getMinX()).isCloseTo(line.width() - ink.getMaxX(), within(0.01));
  }

  @Test
  void everyLatin1CharacterHasATidyGlyph() {
    int[] printable =
        IntStream.concat(IntStream.range(0x21, 0x7f), IntStream.range(0xa1, 0x100))
            .filter(code -> code != 0xad)
            .toArray();
    assertThat(IntStream.of(printable).mapToObj(Character::toString))
        .allMatch(
            character -> {
              Outline glyph = inter.set(character).outline();
              return glyph.area() > 0 && Tidying.isTidy(glyph);
            });
  }

  @Test
  void pairsAreKerned() {
    assertThat(inter.set("AV").width())
        .isLessThan(inter.set("A").width() + inter.set("V").width() - 0.05);
  }

  @Test
  void accentsJoinTheirLettersAndOtherScriptsAreLacking() {
    assertThat(inter.lacking("Zoe" + (char) 0x308)).isEmpty();
    assertThat(inter.lacking("aЖЖ\n")).containsExactly((int) 'Ж', (int) '\n');
  }
}
