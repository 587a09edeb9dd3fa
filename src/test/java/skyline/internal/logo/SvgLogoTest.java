package skyline.internal.logo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;

class SvgLogoTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          75  | <path fill-rule='evenodd' d='M0 0h10v10H0z M2 2h5v5H2z'/>
          100 | <path d='M0 0h10v10H0z M2 2h5v5H2z'/>
          80  | <rect width='10' height='10' fill='none' stroke='#000' stroke-width='2'/>
          20  | <path d='M0 5h10' fill='none' stroke='currentColor' stroke-width='2'/>
          100 | <g transform='rotate(30) scale(2)'><rect width='5' height='5'/></g>
          314 | <circle r='10'/><rect x='30' width='5' height='5' opacity='0'/>
          50  | <defs><rect id='a' width='5' height='5'/></defs><use href='#a'/><use xlink:href='#a' x='9'/>
          100 | <symbol id='a' viewBox='0 0 1 1'><rect width='1' height='1'/></symbol><use href='#a' width='10' height='20'/>
          100 | <svg width='10' height='10' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>
          100 | <clipPath id='a'><rect width='5' height='5' fill='none'/></clipPath><circle r='9' transform='scale(2)' clip-path='url(#a)'/>
          75  | <mask id='a'><circle r='99' fill='#fff'/><rect width='5' height='5'/></mask><rect width='10' height='10' mask='url(#a)'/>
          25  | <switch><title>a</title><foreignObject/><g systemLanguage='de'/><g requiredExtensions='x'/><rect width='5' height='5'/><rect width='10' height='10'/></switch>
          25  | <g visibility='hidden'><rect width='10' height='10'/><text>Hi</text><rect width='5' height='5' visibility='visible'/></g>
          25  | <g display='none'><rect width='10' height='10' display='inline'/></g><rect width='5' height='5'/>
          25  | <style>@import url('a?b=1;2'); .a{fill:none}</style><rect class='a' width='10' height='10'/><rect width='5' height='5'/>
          25  | <rect width='10' height='10' visibility='collapse'/><rect width='5' height='5'/>
          6.3 | <path d='m2 2zm5 0z' stroke='red' stroke-width='2' stroke-linecap='round'/>
          314 | <path d='M0-10a10 10 0 1 0 .001 0' fill='none' stroke='red' stroke-width='5'/>
          28.3 | <circle r='1' fill='none' stroke='red' stroke-width='4'/>
          25  | <rect width='5' height='5'/><path d='m9 9z' stroke='red'/>
          314 | <path d='M256 64a10 10 0 10.001 0'/>
          78.5 | <path d='M0 0A1 .5 0 0 1 20 0'/>
          157 | <path d='M0 0A5 10 90 1 1 0 10 5 10 90 1 1 0 0'/>
          285.6 | <path d='M10 0A10 10 0 1 1 0-10'/>
          66.7 | <path d='M0 0Q5 10 10 0T20 0'/>
          60  | <path d='M0 0c0 5 10 5 10 0s10-5 10 0'/>
          37.5 | <path d='m1e1-.0 5.,0v5H10zl-5 0 0-5 oops L99 99'/>
          62.8 | <ellipse rx='10' ry='2'/>
          96.6 | <rect width='10' height='10' ry='2'/>
          25  | <polygon points='0,0 5,0 5,5 0,5'/>
          80  | <path d='m.1 .1h10v10h-10v-10z' fill='none' stroke='red' stroke-width='2'/>
          12  | <path d='M0 0h10' stroke='red' stroke-width='2' stroke-dasharray='3 2'/>
          8   | <path d='M0 0h9' stroke='red' stroke-width='2' stroke-dasharray='3' stroke-dashoffset='2'/>
          20  | <path d='M0 0h10' stroke='red' stroke-width='2' stroke-dasharray='1e-9'/>
          60  | <path d='M0 0h10' stroke='red' stroke-width='2' transform='scale(1 3)'/>
          100 | <rect width='10' height='10' fill='#fff' stroke='#fff' stroke-width='0'/>
          44  | <rect width='10' height='10' fill='#fff' stroke='#000' stroke-width='2' paint-order='stroke'/>
          60  | <rect width='10%' height='9pt'/>
          200 | <svg width='20' height='10' viewBox='0 0 1 1' preserveAspectRatio='none'><circle r='9'/></svg>
          50  | <clipPath id='a' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath><rect width='10' height='10' x='7' clip-path='url(#a)'/>
          75  | <clipPath id='a' clip-rule='evenodd'><path d='M0 0h10v10H0z M2 2h5v5H2z'/></clipPath><rect width='10' height='10' clip-path='url(#a)'/>
          9   | <clipPath id='b'><rect width='5' height='5'/></clipPath><clipPath id='a' clip-path='url(#b)'><rect x='2' y='2' width='5' height='5'/></clipPath><rect width='10' height='10' clip-path='url(#a)'/>
          25  | <mask id='a' style='mask-type:alpha'><rect width='5' height='5'/></mask><rect width='10' height='10' mask='url(#a)'/>
          """)
  void shapesKeepTheirHolesStrokesAndTransforms(double area, String shapes) throws IOException {
    assertThat(drawn(shapes).area()).isCloseTo(area, within(0.5));
    assertThat(warnings).noneMatch(warning -> warning.contains("cannot be read"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='#fff'/>
          75  | <rect width='10' height='10' fill='gold'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='10' height='10' fill='#fff'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='5' height='5' fill='#fff'/>
          50  | <rect width='5' height='5' fill='White'/><rect x='9' width='5' height='5' fill='red'/>
          25  | <rect width='5' height='5'/><rect width='9' height='9' fill='transparent'/>
          25  | <rect width='5' height='5'/><rect width='9' height='9' fill='rgba(0, 0, 0, 0)'/>
          25  | <rect width='10' height='10' fill='hsl(0,0%,100%)'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='10' height='10' fill='#00000000'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='10' height='10' fill='#eee'/><rect x='2' y='2' width='5' height='5'/>
          25  | <g fill-opacity='5%'><rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill-opacity='1'/></g>
          25  | <g opacity='.3'><rect width='10' height='10' fill='rgba(0,0,0,.5)'/></g><rect x='2' y='2' width='5' height='5'/>
          75  | <path fill='#664ec6' fill-rule='evenodd' d='M0 0h10v10H0z M1.98 1.98h5.04v5.04H1.98z'/><rect x='2' y='2' width='5' height='5' fill='#faf8ff'/>
          75  | <rect width='10' height='10' fill='gold'/><path fill='navy' fill-rule='evenodd' d='M0 0h10v10H0z M2 2h5v5H2z'/>
          75  | <rect width='10' height='10' fill='red'/><rect x='2' y='2' width='5' height='5' fill='green'/>
          75  | <rect width='10' height='10' fill='#444'/><rect x='2' y='2' width='5' height='5' fill='#555'/>
          79  | <rect width='10' height='10' fill='gold'/><rect x='2' y='2' width='5' height='5'/><rect x='3' y='3' width='2' height='2' fill='#fff'/>
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='#0c9'/><rect width='10' height='10' fill='#0c9' opacity='.3'/>
          75  | <radialGradient id='g'><stop stop-color='#0c9'/><stop offset='1' stop-opacity='0'/></radialGradient><rect width='10' height='10'/><rect width='10' height='10' fill='url(#g)'/><rect x='2' y='2' width='5' height='5' fill='#0f9'/>
          25  | <linearGradient id='a'><stop style='stop-color:#fff'/></linearGradient><linearGradient id='b' href='#a'/><rect width='10' height='10' fill='url(#b)'/><rect x='2' y='2' width='5' height='5'/>
          25  | <filter id='f'><feGaussianBlur stdDeviation='2'/></filter><rect width='10' height='10' filter='url(#f)'/><rect x='2' y='2' width='5' height='5'/>
          75  | <g color='#fff'><rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='currentColor'/></g>
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='url(#lost) #fff'/>
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='#fff icc-color(press, 0, 0, 0, 0)'/>
          """)
  void colorsBecomeInkAndPaperAsTheyLook(double area, String shapes) throws IOException {
    assertThat(drawn(shapes).area()).isCloseTo(area, within(0.5));
    assertThat(warnings).noneMatch(warning -> warning.contains("cannot be read"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          25  | <rect width='5' height='5'/><g style='display:none'><text>Hi</text></g><text/>
          80  | <style>.a{fill:none;stroke:#000;stroke-width:2}</style><rect class='a' width='10' height='10'/>
          25  | <style><![CDATA[#b{fill:red} .a,a:hover{fill:none}]]></style><rect id='b' class='a' width='5' height='5'/>
          25  | <style>@media print{rect{fill:none}}</style><rect width='5' height='5'/>
          25  | <rect style='fill:red' fill='none' width='5' height='5'/>
          25  | <style>rect{fill:red !important}</style><rect width='5' height='5' style='fill:none'/>
          25  | <style>g rect{fill:red} rect{fill:none}</style><g><rect width='5' height='5'/></g>
          75  | <style>svg{--mark:#fff}</style><rect width='10' height='10' fill='var(--plate, red)'/><rect x='2' y='2' width='5' height='5' fill='var(--mark)'/>
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' style='fill:#fff;fill:color(display-p3 1 1 1)'/>
          100 | <rect width='5' height='5' style='transform:rotate(0.1turn) scale(2)'/>
          """)
  void stylesCascade(double area, String shapes) throws IOException {
    assertThat(drawn(shapes).area()).isCloseTo(area, within(0.5));
    assertThat(warnings).noneMatch(warning -> warning.contains("cannot be read"));
  }

  @Test
  void transformsApplyFromRightToLeftAndTheLogoIsUpright() throws IOException {
    Envelope ink =
        drawn("<path transform='matrix(1 0 0 1 10 0) rotate(90) skewX(45)' d='M0 0h2v1z'/>")
            .bounds();
    assertThat(new double[] {ink.getMinX(), ink.getMaxX(), ink.getMinY(), ink.getMaxY()})
        .containsExactly(new double[] {9, 10, -3, 0}, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<svg width='1cm' viewBox='10 10 5 4'><circle r='99'/></svg>",
        "<s:svg xmlns:s='http://www.w3.org/2000/svg' viewBox='0,0,5,4'><s:circle r='99'/></s:svg>",
        "<!DOCTYPE svg [<!ENTITY ns 'x'> <!ENTITY a 'fill:red'>]><svg viewBox='0 0 5 4' fill='none'><circle style='&a;' r='99'/></svg>"
      })
  void whatLiesOffThePageIsLeftOut(String svg) throws IOException {
    assertThat(read(svg).area()).isCloseTo(20, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"reddish", "oklch(99% 0 0)", "url(#lost)", "var(--unset)"})
  void paintThatCannotBeReadIsInkWithAWarning(String paint) throws IOException {
    Outline logo = drawn("<circle r='10'/><circle r='5' fill='" + paint + "'/>");
    assertThat(logo.area()).isCloseTo(314, within(0.5));
    assertThat(warnings.get(0)).contains("logo.SVG", "cannot be read", paint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1 | <rect width='9' height='9' rx='2'/>
          1 | <circle r='9'/><path d='M0 9A9 9 0 0 0 0-9' fill='red'/>
          0 | <circle r='9'/>
          0 | <rect width='9' height='9'/><circle cx='4' cy='4' r='1' fill='#fff'/>
          """)
  void onlyABlankSlabWarns(int count, String shapes) throws IOException {
    drawn(shapes);
    assertThat(warnings).hasSize(count).allMatch(warning -> warning.contains("blank slab"));
  }

  @Test
  void aClipThatEveryShapeSharesDoesNotCountAgainstThem() throws IOException {
    String clipped = "<rect width='5' height='5' clip-path='url(#a)'/>".repeat(1800);
    assertThat(drawn("<clipPath id='a'><rect width='9' height='9'/></clipPath>" + clipped).area())
        .isCloseTo(25, within(0.5));
  }

  @Test
  void tooManyCrossingsAreRefused() {
    StringBuilder lattice = new StringBuilder();
    for (int i = 1; i <= 200; i++) {
      lattice.append("M0 " + i + "h201v.5H0z M" + i + " 0v201h.5V0z");
    }
    assertThatThrownBy(() -> drawn("<path d='" + lattice + "'/>"))
        .hasMessageContaining("100,000 crossings");
  }

  private Outline drawn(String shapes) throws IOException {
    return read("<svg width='50' height='50'>" + shapes + "</svg>");
  }

  private Outline read(String svg) throws IOException {
    return Logo.read(Files.writeString(folder.resolve("logo.SVG"), svg), warnings::add);
  }
}
