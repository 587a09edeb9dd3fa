package skyline.internal.render.gl;

import static org.joml.Math.clamp;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;
import static skyline.internal.scene.ShadingConstants.BLOOM_MM;
import static skyline.internal.scene.ShadingConstants.MIRROR_BLUR_MM;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.picture.Graphic;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Shaders;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Appearance;

/**
 * Draws frames, for the viewer and for every picture alike. The city is drawn alone, with
 * multisampling; all around it is worked out per pixel in one pass, which needs none.
 */
public final class Renderer implements AutoCloseable {
  private final Programs programs = new Programs();
  private final Quad quad = new Quad(programs);
  private final CityPass cityPass = new CityPass(programs);
  private final FloorMap floor = new FloorMap();
  private final Scenery scenery = new Scenery();
  private final Blur mirrorBlur = new Blur(quad);
  private final Blur bloom = new Blur(quad);
  private final Framebuffer samples = new Framebuffer(Framebuffer.Kind.MULTISAMPLED);
  private final Framebuffer city = new Framebuffer(Framebuffer.Kind.COLOR_AND_DEPTH);
  private final Framebuffer mirror = new Framebuffer(Framebuffer.Kind.COLOR_AND_DEPTH);
  private final Framebuffer picture = new Framebuffer(Framebuffer.Kind.COLOR);
  private final GraphicPainter painter = new GraphicPainter(quad);

  private @Nullable Frame prepared;

  /**
   * Compiles the programs that draw the city, which can be done while the calendar loads. Those of
   * the backdrop must wait: they depend on where the text goes.
   */
  public void warmUp(Appearance appearance, RenderOptions options) {
    Frame frame = WarmUp.frame(appearance, options);
    light(frame);
    drawCity(frame);
  }

  /** Draws a whole frame. The result is bound, and holds until the next call. */
  public Framebuffer draw(Frame frame) {
    Area whole = new Area(0, 0, frame.width(), frame.height());
    Shaders shaders = frame.shaders();
    drawCityAndMirror(frame);
    if (frame.quality().layered()
        && !shaders.blooms()
        && !frame.appearance().backdrop().transparent()) {
      scenery.draw(quad, frame, floor.texture(), mirror.texture(), mirrorBlurPixels(frame));
      picture.bind(frame.width(), frame.height());
      scenery.compose(quad, city.texture());
    } else {
      blur(frame);
      compose(frame, whole);
    }
    drawLamps(frame, whole);
    return picture;
  }

  /**
   * Starts a frame that is too large to draw at once. Its reflection and bloom are soft, so they
   * are drawn whole, from a copy at most {@code side} pixels wide, and leave no seams.
   */
  public void beginTiles(Frame frame, int side) {
    Frame small =
        frame.shrunk(Math.max(1, (double) Math.max(frame.width(), frame.height()) / side));
    drawCityAndMirror(small);
    blur(small);
  }

  public Framebuffer drawTile(Frame frame, Area area) {
    drawCity(frame.tile(area));
    compose(frame, area);
    drawLamps(frame, area);
    return picture;
  }

  /** Paints on the bound target, which shows that area of a picture. */
  public void paint(Graphic graphic, Area area) {
    painter.paint(graphic, area);
  }

  private void light(Frame frame) {
    if (prepared == null || !isLitAlike(prepared, frame)) {
      cityPass.prepare(frame);
      floor.draw(quad, cityPass.shadows(), frame);
      prepared = frame;
    }
  }

  private void drawCityAndMirror(Frame frame) {
    light(frame);
    drawCity(frame);
    if (frame.shaders().reflects()) {
      Frame small = frame.shrunk(frame.quality().mirrorShrink());
      mirror.bind(small.width(), small.height());
      cityPass.drawMirrored(small);
    }
  }

  private void blur(Frame frame) {
    if (frame.shaders().reflects()) {
      mirrorBlur.soften(mirror, mirrorBlurPixels(frame));
    }
    if (frame.shaders().blooms()) {
      bloom.bloom(city, BLOOM_MM * frame.city().unitMm() / frame.pixelMm());
    }
  }

  /** Enough to hide the small image's steps, and no more than its samples can bridge. */
  private static double mirrorBlurPixels(Frame frame) {
    double pixelMm = frame.pixelMm() * frame.quality().mirrorShrink();
    return clamp(0.6, 1.6, MIRROR_BLUR_MM * frame.city().unitMm() / pixelMm);
  }

  /** Settings must be equal, not merely as good, or a picture would depend on the one before. */
  @SuppressWarnings("ReferenceEquality") // Values are immutable, and comparing them is slow.
  private static boolean isLitAlike(Frame one, Frame other) {
    return one.city() == other.city()
        && one.appearance() == other.appearance()
        && Objects.equals(one.options(), other.options());
  }

  private void drawCity(Frame frame) {
    boolean antialiased = frame.quality().antialiased();
    (antialiased ? samples : city).bind(frame.width(), frame.height());
    cityPass.draw(frame);
    if (antialiased) {
      city.bind(frame.width(), frame.height());
      glClear(GL_COLOR_BUFFER_BIT);
      quad.use(Shader.resolve(samples.sampleCount()))
          .set("source", 0, samples.texture())
          .set("rectangle", frame.rectangle(frame.cityArea()));
      quad.drawOpaque();
    }
  }

  private void compose(Frame frame, Area area) {
    picture.bind(area.width(), area.height());
    Program program =
        quad.use(frame.shaders().backdrop(frame.textAreas().size()))
            .set(frame.uniforms().backdrop())
            .set(Scenery.view(frame))
            .set("tile", frame.rectangle(area))
            .set("city", 0, city.texture())
            .set("floorMap", 1, floor.texture())
            .set("mirrorImage", 2, mirrorBlur.texture())
            .set("bloomImage", 3, bloom.texture());
    if (!frame.isAboveFloor()) {
      program.set("reflection", 0);
    }
    quad.draw();
  }

  private void drawLamps(Frame frame, Area area) {
    for (Uniforms lamp : frame.uniforms().lamps()) {
      programs
          .use(frame.shaders().lamp(frame.textAreas().size()))
          .set(lamp)
          .set(frame.tile(area).cameraUniforms())
          .set(frame.textUniforms())
          .set("targetSize", area.width(), area.height())
          .set("tile", frame.rectangle(area))
          .set("city", 0, city.texture());
      quad.drawOver();
    }
  }

  @Override
  public void close() {
    painter.close();
    picture.close();
    mirror.close();
    city.close();
    samples.close();
    bloom.close();
    mirrorBlur.close();
    scenery.close();
    floor.close();
    cityPass.close();
    quad.close();
    programs.close();
  }
}
