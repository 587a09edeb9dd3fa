package skyline.internal.color;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CssColorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ff6347 | 1   | Tomato
          f0f8ff | 1   | aliceblue
          9acd32 | 1   | yellowgreen
          000000 | 0   | transparent
          00cc99 | 1   | #0C9
          00cc99 | 0.2 | #0c93
          faf8ff | 1   | #faf8ff
          faf8ff | 0.4 | #faf8ff66
          ff0180 | 1   | rgb(300, 1.2, 50%)
          010203 | 0.5 | RGBA( 1,2 , 3,.5 )
          010003 | 0.5 | rgb(1 none 3 / 50%)
          ffffff | 1   | hsl(0,0%,100%)
          663399 | 1   | hsl(270deg 50% 40%)
          663399 | 0.3 | hsla(-0.25turn, 50%, 40%, 0.3)
          ffaa00 | 1   | hsl(400 100 50)
          33cc33 | 1   | hsl(120, 60%, 50%)
          """)
  void readsEveryNotation(String rgb, double alpha, String text) {
    assertThat(CssColor.parse(text)).isEqualTo(new CssColor(Integer.parseInt(rgb, 16), alpha));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "#",
        "#12345",
        "#ggg",
        "#-12",
        "fff",
        "reddish",
        "rgb(1,2)",
        "rgb(1,,2,3)",
        "rgb(1,2,3",
        "rgb(1f,2,3)",
        "lab(50 0 0)"
      })
  void anythingElseIsNoColor(String text) {
    assertThat(CssColor.parse(text)).isNull();
  }
}
