package skyline.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import skyline.mesh.Outline;
import skyline.mesh.Regions;
import skyline.report.Failure;

class LogoTest {
  /** An L that starts at a corner from which a fan of triangles would spill. */
  private static final int[][] L = {{2, 0}, {2, 1}, {1, 1}, {1, 3}, {0, 3}, {0, 0}};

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
      throws IOException, ParseException {
    StringBuilder obj = new StringBuilder();
    for (double z : new double[] {0, -depth}) {
      for (int[] corner : L) {
        Vector3d point = new Vector3d(corner[0], corner[1], z);
        point.rotateX(Math.toRadians(aboutX)).rotateY(Math.toRadians(aboutY));
        obj.append("v " + point.x + " " + point.y + " " + point.z + "\n");
      }
    }
    obj.append("f 1 2 3 4 5 6\n").append(depth > 0 ? "f 12 11 10 9 8 7\n" : "");
    for (int i = 1; depth > 0 && i <= 6; i++) {
      obj.append("f " + i + " " + (i + 6) + " " + (i % 6 + 7) + " " + (i % 6 + 1) + "\n");
    }
    Geometry logo = Regions.fill(read("logo.obj", obj.toString()), Regions.FillRule.NON_ZERO);
    Geometry upright = new WKTReader().read("POLYGON ((2 0, 2 1, 1 1, 1 3, 0 3, 0 0, 2 0))");
    assertThat(logo.symDifference(upright).getArea()).isLessThan(1e-3);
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
          """)
  void anSvgKeepsItsHolesStrokesAndTransforms(double area, String shapes) throws IOException {
    Outline logo = read("logo.SVG", "<svg width='50' height='50'>" + shapes + "</svg>");
    assertThat(logo.area()).isCloseTo(area, within(0.5));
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
          a.svg | plain words                     | no SVG shapes
          a.png | anything                        | .obj or .svg
          """)
  void aBrokenLogoIsOneClearLine(String name, String lines, String reason) {
    assertThatThrownBy(() -> read(name, lines.replace(';', '\n')))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll(name, reason);
  }

  private Outline read(String name, String content) throws IOException {
    return Logo.read(Files.writeString(folder.resolve(name), content));
  }
}
