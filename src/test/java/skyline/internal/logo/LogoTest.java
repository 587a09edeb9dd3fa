package skyline.internal.logo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
  private final List<String> warnings = new ArrayList<>();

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

  @Test
  void anObjWhoseDetailsDoNotGoThroughWarns() throws IOException {
    read("logo.obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4");
    assertThat(warnings).singleElement().asString().contains("logo.obj", "blank slab");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aByteOrderMarkLosesNoVertex(String encoding) throws IOException {
    String obj = (char) 0xFEFF + "v 0 0 0\r\nv 2 0 0\r\nv 0 3 0\r\nf 1 2 3";
    Path file = Files.write(folder.resolve("logo.obj"), obj.getBytes(encoding));
    assertThat(Logo.read(file, warnings::add).area()).isCloseTo(3, within(1e-3));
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
          a.svg | <svg><clipPath id="a" clip-path="url(#a)"/><g clip-path="url(#a)"/></svg> | limit
          a.svg | <svg><circle r="1" transform="scale(1e999)"/></svg> | out of range
          a.svg | <svg><circle r="1" transform="scale(0)"/></svg> | no visible shapes
          a.svg | <svg><use href="other.svg#a"/></svg> | not in the file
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
    return Logo.read(Files.writeString(folder.resolve(name), content), warnings::add);
  }
}
