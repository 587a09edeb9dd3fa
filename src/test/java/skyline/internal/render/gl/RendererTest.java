package skyline.internal.render.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.platform.Context;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.render.shading.Shader;
import skyline.internal.report.Failure;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.city.City;
import skyline.internal.theme.Themes;

/** One renderer serves many jobs, a frame of one between the frames of another. */
@Tag("opengl")
class RendererTest {
  private static final RenderOptions STILL = new RenderOptions(Quality.MOTION, RenderStyle.STILL);
  private static final RenderOptions GIF = new RenderOptions(Quality.QUICK, RenderStyle.FEW_COLORS);
  private static final int FRAMES = 4;

  /** Beyond any name that these tests make the driver give out. */
  private static final int MOST_NAMES = 5000;

  private Context context;
  private Renderer renderer;

  private record Job(Picture picture, RenderOptions options) {}

  @BeforeEach
  void open() {
    context = Context.offscreen();
    renderer = new Renderer();
  }

  @AfterEach
  void close() {
    renderer.close();
    context.close();
  }

  private static Picture picture(String theme, int width, Overlay overlay) {
    Cities cities = new Cities();
    cities.theme = Themes.load(theme);
    return new Picture(cities.scene(Purpose.PICTURE), Pose.HOME, width, 180, overlay);
  }

  private byte[] draw(Job job, int index) {
    Picture picture = job.picture();
    Picture.Moment moment = picture.at((double) index / FRAMES);
    Frame frame =
        new Frame(
            moment.city(),
            picture.appearance(),
            moment.camera(),
            picture.width(),
            picture.height(),
            job.options(),
            moment.turnDegrees(),
            Emphasis.NONE,
            picture.textAreas());
    Framebuffer drawn = renderer.draw(frame);
    for (Graphic graphic : picture.graphics()) {
      renderer.paint(graphic, frame.whole());
    }
    byte[] rgba = new byte[4 * picture.width() * picture.height()];
    drawn.read(rgba, picture.width(), 0);
    return rgba;
  }

  private void startAnew() {
    renderer.close();
    renderer = new Renderer();
  }

  private static long count(IntPredicate exists) {
    return IntStream.range(1, MOST_NAMES).filter(exists).count();
  }

  private static List<Long> objects() {
    return List.of(
        count(GL33C::glIsTexture),
        count(GL33C::glIsFramebuffer),
        count(GL33C::glIsRenderbuffer),
        count(GL33C::glIsBuffer),
        count(GL33C::glIsVertexArray));
  }

  @Test
  void jobsThatTakeTurnsGiveTheBytesThatEachGivesAlone() {
    Picture night = picture("night", 320, Overlay.NONE);
    List<Job> jobs =
        List.of(
            new Job(night.moving(Motion.ORBIT), GIF),
            new Job(night.moving(Motion.SWAY), STILL),
            new Job(picture("day", 320, Overlay.CARD).moving(Motion.GROW), GIF),
            new Job(picture("neon", 240, Overlay.STATS).moving(Motion.ORBIT), STILL));
    byte[][][] alone = new byte[jobs.size()][FRAMES][];
    for (int job = 0; job < jobs.size(); job++) {
      for (int frame = 0; frame < FRAMES; frame++) {
        alone[job][frame] = draw(jobs.get(job), frame);
      }
      startAnew();
    }
    for (int frame = FRAMES - 1; frame >= 0; frame--) {
      for (int job = 0; job < jobs.size(); job++) {
        assertThat(Arrays.mismatch(draw(jobs.get(job), frame), alone[job][frame]))
            .as("job %d, frame %d", job, frame)
            .isEqualTo(-1);
      }
    }
  }

  @Test
  void aFrameThatIsRefusedLeavesNoTrace() {
    Job small = new Job(picture("night", 320, Overlay.NONE), STILL);
    Job huge =
        new Job(new Picture(small.picture().scene(), Pose.HOME, 1 << 20, 2, Overlay.NONE), STILL);
    byte[] before = draw(small, 0);
    for (int tries = 0; tries < 2; tries++) {
      assertThatThrownBy(() -> draw(huge, 0)).isInstanceOf(Failure.class);
    }
    assertThat(Arrays.mismatch(draw(small, 0), before)).isEqualTo(-1);
  }

  @Test
  void whatEarlierScenesNeededIsFreedButTheirPrograms() {
    draw(new Job(picture("day", 320, Overlay.NONE), GIF), 0);
    List<Long> needed = objects();
    WeakReference<City> earlier = drawCard();
    long programs = count(GL33C::glIsProgram);
    assertThat(objects()).isNotEqualTo(needed);

    for (int job = 0; job < 2; job++) {
      draw(new Job(picture("day", 320, Overlay.NONE), GIF), 0);
    }
    System.gc();
    assertThat(earlier.get()).isNull();
    assertThat(objects()).isEqualTo(needed);
    assertThat(count(GL33C::glIsProgram)).isEqualTo(programs);

    renderer.close();
    assertThat(objects()).containsOnly(0L);
    renderer = new Renderer();
  }

  private WeakReference<City> drawCard() {
    Picture card = picture("neon", 320, Overlay.CARD);
    draw(new Job(card, STILL), 0);
    return new WeakReference<>(card.city());
  }

  @Test
  void onlySoManyProgramsAreKept() {
    try (Programs programs = new Programs()) {
      Program first = programs.use(Shader.BLUR);
      for (int variant = 0; variant < Programs.MOST + 10; variant++) {
        programs.use(new Shader("depth.vert", "depth.frag", List.of("VARIANT " + variant)));
        assertThat(programs.use(Shader.BLUR)).isSameAs(first);
      }
      assertThat(count(GL33C::glIsProgram)).isEqualTo(Programs.MOST);
    }
  }
}
