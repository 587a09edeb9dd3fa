package skyline.internal.render.gl;

import static skyline.internal.scene.appearance.ShadingConstants.TEXT_FEATHER;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import skyline.internal.picture.graphic.Box;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.shading.PassOptions;
import skyline.internal.render.shading.Passes;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderPass;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Camera;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Stage;

/**
 * Everything that decides one picture.
 *
 * @param turntableDegrees how far the floor's grid has turned along with the camera, which makes
 *     the city seem to turn on a floor that stays
 * @param textAreas where the backdrop is kept plain
 */
public record Frame(
    City city,
    Appearance appearance,
    Camera camera,
    int width,
    int height,
    RenderOptions options,
    double turntableDegrees,
    Emphasis emphasis,
    List<Box> textAreas) {
  private static final double ROOM_FOR_RELIEF_MM = 3;

  Area whole() {
    return new Area(0, 0, width, height);
  }

  PassOptions optionsFor(Passes passes) {
    return passes.options(pixelMm(), isAboveFloor(), textAreas.size());
  }

  /** Whether it shows the same scene, however far that has grown. */
  @SuppressWarnings("ReferenceEquality") // Values are immutable, and comparing them is slow.
  boolean hasSceneOf(Frame other) {
    return appearance == other.appearance && city.plinth() == other.city.plinth();
  }

  /** Settings must be equal, not merely as good, or a picture would depend on the one before. */
  @SuppressWarnings("ReferenceEquality")
  boolean isLitLike(Frame other) {
    return city == other.city && hasSceneOf(other) && options.equals(other.options);
  }

  boolean hasViewOf(Frame other) {
    return camera.clipFromWorld().equals(other.camera.clipFromWorld())
        && turntableDegrees == other.turntableDegrees
        && width == other.width
        && height == other.height
        && textAreas.equals(other.textAreas);
  }

  private boolean isAboveFloor() {
    return camera.eye().z() > 1e-3;
  }

  Uniforms cameraUniforms() {
    return new Uniforms()
        .set("clipFromWorld", camera.clipFromWorld())
        .set("eye", camera.eye())
        .set("pixelMm", pixelMm());
  }

  /** For blur.glsl. */
  Uniforms blurUniforms(RenderPass.Spread spread) {
    double texels = spread.texels(pixelMm());
    Frame source = shrunk(spread.shrink());
    return new Uniforms().set("spread", texels / source.width, texels / source.height);
  }

  /** For scenery.glsl. */
  Uniforms backdropUniforms() {
    float reach = (float) Stage.around(city.plinth()).floorReachMm();
    Matrix4fc clip = camera.clipFromWorld();
    // The floor has no Z, and a pixel's place no depth.
    Matrix3f pictureFromFloor =
        new Matrix3f()
            .setColumn(0, clip.m00(), clip.m01(), clip.m03())
            .setColumn(1, clip.m10(), clip.m11(), clip.m13())
            .setColumn(2, clip.m30(), clip.m31(), clip.m33())
            .scale(reach, reach, 1);
    Matrix3f farAway = new Matrix3f(0, 0, 0, 0, 0, 0, 2, 2, 1);
    Vector3f middle = camera.project(0, 0, city.plinth().heightMm());
    double turn = Math.toRadians(turntableDegrees);
    return textUniforms()
        .set("floorFromPicture", isAboveFloor() ? pictureFromFloor.invert() : farAway)
        .set("gridTurn", Math.cos(turn), Math.sin(turn))
        .set("cityInPicture", middle.x, middle.y)
        .set("pictureSize", width, height);
  }

  /** For text.glsl. */
  private Uniforms textUniforms() {
    double feather = 2 * TEXT_FEATHER * Math.sqrt((double) width * height);
    Uniforms uniforms = new Uniforms().set("textFeather", feather / width, feather / height);
    for (int i = 0; i < textAreas.size(); i++) {
      Box text = textAreas.get(i);
      double x = (text.left() + text.right()) / width - 1;
      double y = (text.bottom() + text.top()) / height - 1;
      uniforms.set("textAreas[" + i + "]", x, y, text.width() / width, text.height() / height);
    }
    return uniforms;
  }

  /** What one pixel covers at the city's middle. */
  private double pixelMm() {
    double depth = camera.project(0, 0, city.plinth().heightMm()).z;
    return camera.unproject(0, -1, depth).distance(camera.unproject(0, 1, depth)) / height;
  }

  /** The pixels that the city may cover. */
  Area cityArea() {
    Vector3f least = new Vector3f(1);
    Vector3f most = new Vector3f(-1);
    Vector3f seen = new Vector3f();
    float[] corners = city.corners();
    for (int i = 0; i < corners.length; i += 3) {
      camera.clipFromWorld().transformProject(corners[i], corners[i + 1], corners[i + 2], seen);
      least.min(seen);
      most.max(seen);
    }
    double margin = 2 + ROOM_FOR_RELIEF_MM / pixelMm();
    int left = (int) Math.max(0, (least.x + 1) / 2 * width - margin);
    int bottom = (int) Math.max(0, (least.y + 1) / 2 * height - margin);
    int right = (int) Math.min(width, (most.x + 1) / 2 * width + margin);
    int top = (int) Math.min(height, (most.y + 1) / 2 * height + margin);
    return new Area(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
  }

  /** Part of this frame's city, as a frame of its own. */
  Frame tile(Area area) {
    double right = 2.0 * (area.x() + area.width()) / width - 1;
    double top = 2.0 * (area.y() + area.height()) / height - 1;
    Camera cropped =
        camera.cropped(2.0 * area.x() / width - 1, 2.0 * area.y() / height - 1, right, top);
    return with(cropped, area.width(), area.height(), turntableDegrees, List.of());
  }

  /** As it was before the turntable turned, which leaves the sky and the floor's grid the same. */
  Frame unturned() {
    return camera.unturned() == null ? this : with(camera.unturned(), width, height, 0, textAreas);
  }

  /** The same view in fewer pixels. */
  Frame shrunk(double factor) {
    List<Box> areas = new ArrayList<>();
    for (Box text : textAreas) {
      double left = text.left() / factor;
      areas.add(new Box(left, text.bottom() / factor, text.right() / factor, text.top() / factor));
    }
    int across = (int) Math.ceil(width / factor);
    return with(camera, across, (int) Math.ceil(height / factor), turntableDegrees, areas);
  }

  private Frame with(Camera view, int across, int up, double degrees, List<Box> texts) {
    return new Frame(city, appearance, view, across, up, options, degrees, emphasis, texts);
  }
}
