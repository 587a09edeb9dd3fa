package skyline.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TidyingTest {
  private static final Outline SQUARE = Outline.rectangle(0, 0, 1, 1);

  @Test
  void shapesThatMeetAtAPointBecomeOne() {
    Outline tidy = Tidying.tidy(Outline.join(List.of(SQUARE, SQUARE.placed(1, 1, 1))), 0.01);
    assertThat(tidy.rings()).hasSize(1);
    assertThat(tidy.area()).isCloseTo(2, within(0.05));
  }

  @Test
  void inkInsideInkIsAbsorbedButAHoleIsKept() {
    Outline inner = SQUARE.placed(0.5, 0.25, 0.25);
    assertThat(Tidying.tidy(Outline.join(List.of(SQUARE, inner)), 0.01).rings()).hasSize(1);
    assertThat(Tidying.tidy(Outline.join(List.of(SQUARE, inner.reversed())), 0.01).area())
        .isEqualTo(0.75);
  }

  @Property(seed = "1", tries = 200)
  void anyScribbleIsTidiedAndCoveredByItsTriangles(@ForAll long seed) {
    // Few distinct coordinates make many shared points and collinear edges.
    double[] scribble = new Random(seed).ints(40, 0, 7).asDoubleStream().toArray();
    Outline tidy = Tidying.tidy(new Outline(List.of(scribble)), 0.01);
    List<double[]> triangles = Triangulation.of(tidy);
    assertThat(Tidying.isTidy(tidy)).isTrue();
    assertThat(triangles).allMatch(triangle -> Rings.signedArea(triangle) > 0);
    assertThat(new Outline(triangles).area()).isCloseTo(tidy.area(), within(1e-9));
  }
}
