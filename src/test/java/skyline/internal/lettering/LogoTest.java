package skyline.internal.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;
import skyline.internal.report.Failure;

class LogoTest {
  /** An L that starts at a corner from which a fan of triangles would spill. */
  private static final double[][] L = {{2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}, {0, 0}};

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "0, 0, 0",
    "0, 0, 0.2",
    "0, 0, 9",
    "-90, 0, 0",
    "-90, 0, 0.2",
    "90, 0, 0",
    "90, 0, 0.2",
    "0, 90, 0.2",
    "0, 180, 0",
    "-30, 0, 0.2",
    "0, 30, 0"
  })
  void anObjReadsUprightHoweverItLies(double aboutX, double aboutY, double depth)
      throws IOException {
    Matrix4d pose = new Matrix4d().rotateY(Math.toRadians(aboutY)).rotateX(Math.toRadians(aboutX));
    assertUpright(L, depth, pose);
  }

  @Test
  void blenderTextReadsUprightWhateverTheExportsAxes() throws IOException {
    double[][] lastLetterFirst = {{4, 0}, {4, 1}, {1, 1}, {1, 2}, {0.1, 2}, {0.1, 0}};
    for (int turns = 0; turns < 64; turns++) {
      double quarter = Math.PI / 2;
      Matrix4d pose =
          new Matrix4d()
              .rotateXYZ(quarter * (turns & 3), quarter * (turns >> 2), quarter * (turns >> 4));
      assertUpright(lastLetterFirst, 0.2, pose);
    }
  }

  @Test
  void aBadgeOnTheBackOfSomethingIsNotMirrored() throws IOException {
    double[][] centred = {{1, -1}, {1, 0}, {0, 0}, {0, 1}, {-1, 1}, {-1, -1}};
    assertUpright(centred, 0.1, new Matrix4d().rotateY(Math.PI).translate(0, 0, 2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          75  | <path fill-rule='evenodd' d='M0 0h10v10H0z M2 2h5v5H2z'/>
          100 | <path d='M0 0h10v10H0z M2 2h5v5H2z'/>
          75  | <rect width='10' height='10'/><rect x='2' y='2' width='5' height='5' fill='#fff'/>
          75  | <rect width='10' height='10' fill='gold'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='10' height='10' fill='#fff'/><rect x='2' y='2' width='5' height='5'/>
          25  | <rect width='5' height='5' fill='#fff'/>
          80  | <rect width='10' height='10' fill='none' stroke='#000' stroke-width='2'/>
          20  | <path d='M0 5h10' fill='none' stroke='currentColor' stroke-width='2'/>
          100 | <g transform='rotate(30) scale(2)'><rect width='5' height='5'/></g>
          314 | <circle r='10'/><rect x='30' width='5' height='5' opacity='0'/>
          50  | <rect width='5' height='5' fill='White'/><rect x='9' width='5' height='5' fill='red'/>
          25  | <rect width='5' height='5'/><rect width='9' height='9' fill='transparent'/>
          25  | <rect width='5' height='5'/><rect width='9' height='9' fill='rgba(0, 0, 0, 0)'/>
          25  | <rect width='5' height='5' fill='url(#gradient)'/>
          25  | <rect width='5' height='5'/><g style='display:none'><text>Hi</text></g><text/>
          80  | <style>.a{fill:none;stroke:#000;stroke-width:2}</style><rect class='a' width='10' height='10'/>
          25  | <style><![CDATA[#b{fill:red} .a,a:hover{fill:none}]]></style><rect id='b' class='a' width='5' height='5'/>
          25  | <style>@media print{rect{fill:none}}</style><rect width='5' height='5'/>
          25  | <rect style='fill:red' fill='none' width='5' height='5'/>
          50  | <defs><rect id='a' width='5' height='5'/></defs><use href='#a'/><use xlink:href='#a' x='9'/>
          100 | <symbol id='a' viewBox='0 0 1 1'><rect width='1' height='1'/></symbol><use href='#a' width='10' height='20'/>
          100 | <svg width='10' height='10' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>
          100 | <clipPath id='a'><rect width='5' height='5' fill='none'/></clipPath><circle r='9' transform='scale(2)' clip-path='url(#a)'/>
          75  | <mask id='a'><circle r='99' fill='#fff'/><rect width='5' height='5'/></mask><rect width='10' height='10' mask='url(#a)'/>
          """)
  void anSvgKeepsItsHolesStrokesAndTransforms(double area, String shapes) throws IOException {
    Outline logo = read("logo.SVG", "<svg width='50' height='50'>" + shapes + "</svg>");
    assertThat(logo.area()).isCloseTo(area, within(0.5));
  }

  @Test
  void whatLiesOffAnSvgsPageIsLeftOut() throws IOException {
    String svg = "<svg width='1cm' viewBox='10 10 5 4'><circle r='99'/></svg>";
    assertThat(read("logo.svg", svg).area()).isCloseTo(20, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aByteOrderMarkLosesNoVertex(String encoding) throws IOException {
    String obj = (char) 0xFEFF + "v 0 0 0\r\nv 2 0 0\r\nv 0 3 0\r\nf 1 2 3";
    Path file = Files.write(folder.resolve("logo.obj"), obj.getBytes(encoding));
    assertThat(Logo.read(file).area()).isCloseTo(3, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.obj | ''                              | empty
          a.obj | v 0 0 0                         | no faces
          a.obj | v 0 0 0;f 1 2 3                 | broken
          a.obj | v 0 zero 0                      | broken
          a.obj | v 0 0                           | broken
          a.obj | v 0 NaN 0                       | vertex 1
          a.obj | v 0 0 0;v 1 0 0;v 2 0 0;f 1 2 3 | no area
          a.svg | <svg><text>Hi</text></svg>      | to paths
          a.svg | <svg><circle r="1"/><image/></svg> | to paths
          a.svg | plain words                     | not SVG
          a.svg | <svg><circle r="1"/>            | cut short
          a.svg | <svg/>                          | no visible shapes
          a.svg | <svg><circle r="1e99"/></svg>   | out of range
          a.obj | v 0 0 0;vt                         | broken
          a.svg | <svg><use id="a" href="#a"/></svg> | limit
          a.png | anything                        | .obj or .svg
          """)
  void aBrokenLogoIsOneClearLine(String name, String lines, String reason) {
    assertThatThrownBy(() -> read(name, lines.replace(';', '\n')))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll(name, reason);
  }

  /** Extrudes six corners, exports them in that pose and expects to get them back. */
  private void assertUpright(double[][] corners, double depth, Matrix4d pose) throws IOException {
    StringBuilder obj = new StringBuilder();
    for (double z : new double[] {0, -depth}) {
      for (double[] corner : corners) {
        Vector3d point = pose.transformPosition(new Vector3d(corner[0], corner[1], z));
        obj.append("v " + point.x + " " + point.y + " " + point.z + "\n");
      }
    }
    obj.append("f 1 2 3 4 5 6\n").append(depth > 0 ? "f 12 11 10 9 8 7\n" : "");
    for (int i = 1; depth > 0 && i <= 6; i++) {
      obj.append("f " + i + " " + (i + 6) + " " + (i % 6 + 7) + " " + (i % 6 + 1) + "\n");
    }
    Geometry logo = Regions.fill(read("logo.obj", obj.toString()), Regions.FillRule.NON_ZERO);
    double[] ring = Arrays.stream(corners).flatMapToDouble(Arrays::stream).toArray();
    Geometry upright = Regions.fill(new Outline(List.of(ring)), Regions.FillRule.NON_ZERO);
    assertThat(logo.symDifference(upright).getArea()).isLessThan(1e-3);
  }

  private Outline read(String name, String content) throws IOException {
    return Logo.read(Files.writeString(folder.resolve(name), content));
  }
}
