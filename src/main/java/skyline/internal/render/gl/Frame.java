package skyline.internal.render.gl;

import static skyline.internal.scene.ShadingConstants.TEXT_FEATHER;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import skyline.internal.picture.Box;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.SceneUniforms;
import skyline.internal.render.shading.Shaders;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.CityCorners;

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

  Quality quality() {
    return options.quality();
  }

  Shaders shaders() {
    return new Shaders(appearance, options.style());
  }

  SceneUniforms uniforms() {
    return new SceneUniforms(city, shaders());
  }

  boolean isAboveFloor() {
    return camera.eye().z() > 1e-3;
  }

  Uniforms cameraUniforms() {
    return new Uniforms()
        .set("clipFromWorld", camera.clipFromWorld())
        .set("eye", camera.eye())
        .set("pixelMm", pixelMm());
  }

  /** For text.glsl. */
  Uniforms textUniforms() {
    double feather = 2 * TEXT_FEATHER * Math.sqrt((double) width * height);
    Uniforms uniforms = new Uniforms().set("textFeather", feather / width, feather / height);
    for (int i = 0; i < textAreas.size(); i++) {
      Box text = textAreas.get(i);
      uniforms.set(
          "textAreas[" + i + "]",
          (text.left() + text.right()) / width - 1,
          (text.bottom() + text.top()) / height - 1,
          text.width() / width,
          text.height() / height);
    }
    return uniforms;
  }

  /** What one pixel covers at the city's middle. */
  double pixelMm() {
    double depth = camera.project(0, 0, city.plinth().heightMm()).z;
    return camera.unproject(0, -1, depth).distance(camera.unproject(0, 1, depth)) / height;
  }

  /** The pixels that the city may cover. */
  Area cityArea() {
    Vector3f least = new Vector3f(1);
    Vector3f most = new Vector3f(-1);
    Vector3f seen = new Vector3f();
    float[] corners = CityCorners.corners(city);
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
    Camera cropped =
        camera.cropped(
            2.0 * area.x() / width - 1,
            2.0 * area.y() / height - 1,
            2.0 * area.right() / width - 1,
            2.0 * area.top() / height - 1);
    return new Frame(
        city,
        appearance,
        cropped,
        area.width(),
        area.height(),
        options,
        turntableDegrees,
        emphasis,
        List.of());
  }

  /** The same view in fewer pixels. */
  Frame shrunk(double factor) {
    List<Box> areas = new ArrayList<>();
    for (Box text : textAreas) {
      areas.add(
          new Box(
              text.left() / factor,
              text.bottom() / factor,
              text.right() / factor,
              text.top() / factor));
    }
    return new Frame(
        city,
        appearance,
        camera,
        (int) Math.ceil(width / factor),
        (int) Math.ceil(height / factor),
        options,
        turntableDegrees,
        emphasis,
        areas);
  }

  /** An area's centre and half size, where the frame runs from -1 to 1. */
  double[] rectangle(Area area) {
    double halfWidth = (double) area.width() / width;
    double halfHeight = (double) area.height() / height;
    return new double[] {
      2.0 * area.x() / width - 1 + halfWidth,
      2.0 * area.y() / height - 1 + halfHeight,
      halfWidth,
      halfHeight
    };
  }
}
