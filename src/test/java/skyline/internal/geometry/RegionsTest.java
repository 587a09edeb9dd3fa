package skyline.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import skyline.internal.geometry.Regions.FillRule;

class RegionsTest {
  private static final int GRID = 5;

  @Property(seed = "1", tries = 100)
  void sliversFillToAValidAreaThatFollowsTheRule(@ForAll long seed, @ForAll FillRule rule) {
    Random random = new Random(seed);
    Outline shards = shards(random);
    Geometry filled = Regions.fill(shards, rule);
    assertThat(filled.isValid()).isTrue();
    for (int i = 0; i < 20; i++) {
      Coordinate point = new Coordinate(random.nextDouble(GRID), random.nextDouble(GRID));
      assertThat(SimplePointInAreaLocator.isContained(point, filled))
          .isEqualTo(rule.fills(new RingIndex(shards).winding(point.x, point.y)));
    }
  }

  @Property(seed = "1", tries = 40)
  void theSameOutlineGivesTheSameTrianglesEveryTime(@ForAll long seed) {
    Outline shards = shards(new Random(seed));
    Outline tidy = Tidying.tidy(shards, 0.01);
    List<double[]> triangles = Triangulation.of(tidy);
    assertThat(new Outline(triangles).area()).isCloseTo(tidy.area(), within(1e-9));
    assertThat(Triangulation.of(Tidying.tidy(shards, 0.01))).containsExactlyElementsOf(triangles);
    assertThat(Regions.fill(shards, FillRule.NON_ZERO).toText())
        .isEqualTo(Regions.fill(shards, FillRule.NON_ZERO).toText());
  }

  @Test
  void aShellItsHoleAndANeighbourMayMeetAtAPointWhereverTheirRingsStart() {
    double[] shell = {0, 0, 4, 0, 4, 4, 0, 4};
    double[] hole = {4, 4, 1, 3, 3, 1};
    double[] neighbour = {4, 4, 6, 5, 5, 6};
    for (int starts = 0; starts < 36; starts++) {
      Polygon holed =
          Rings.JTS.createPolygon(from(starts, shell), new LinearRing[] {from(starts / 4, hole)});
      Polygon beside = Rings.JTS.createPolygon(from(starts / 12, neighbour));
      Geometry merged = Regions.merged(List.of(holed, beside));
      assertThat(merged.isValid()).isTrue();
      assertThat(merged.getArea()).isEqualTo(13.5);
    }
  }

  private static LinearRing from(int corner, double[] ring) {
    Coordinate[] closed = Rings.toJts(ring).getCoordinates();
    CoordinateArrays.scroll(closed, corner % (ring.length / 2), true);
    return Rings.JTS.createLinearRing(closed);
  }

  /** Triangles whose corners meet exactly or miss by a hair, as in a faceted logo. */
  private static Outline shards(Random random) {
    List<double[]> rings = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      double[] ring = new double[6];
      for (int j = 0; j < ring.length; j++) {
        double miss = random.nextInt(4) == 0 ? Math.pow(10, -random.nextInt(2, 10)) : 0;
        ring[j] = random.nextInt(GRID + 1) + miss;
      }
      rings.add(ring);
    }
    return new Outline(rings);
  }
}
