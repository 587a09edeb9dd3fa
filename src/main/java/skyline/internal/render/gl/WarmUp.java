package skyline.internal.render.gl;

import static skyline.internal.scene.appearance.ShadingConstants.CELL_MM;

import java.time.LocalDate;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import skyline.internal.calendar.Amount;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.scene.Camera;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Plinth;

/** A tiny frame that makes a driver compile its programs, which some put off until they draw. */
final class WarmUp {
  /** Not a power of two: llvmpipe compiles apart for such textures. */
  private static final int SIDE = 24;

  private WarmUp() {}

  static Frame frame(Appearance appearance, RenderOptions options) {
    List<Column> day =
        List.of(new Column(LocalDate.EPOCH, Amount.ZERO, List.of(), 0, 0, 0, 0, List.of()));
    City city =
        new City(
            "",
            new Plinth(9, 9, 5, 5, 2),
            day,
            false,
            day,
            List.of(),
            CELL_MM,
            0,
            1,
            List.of(),
            List.of());
    Camera above =
        new Camera(
            new Matrix4f().orthoSymmetric(SIDE, SIDE, -SIDE, SIDE),
            new Matrix4f(),
            new Vector4f(0, 0, 1, 0));
    Quality asked = options.quality();
    Quality cheap =
        new Quality(
            new Quality.Shadows(SIDE, 1),
            SIDE,
            asked.mirrorShrink(),
            asked.antialiased(),
            asked.layered(),
            asked.vertexLights());
    return new Frame(
        city,
        appearance,
        above,
        SIDE,
        SIDE,
        new RenderOptions(cheap, options.style()),
        0,
        Emphasis.NONE,
        List.of());
  }
}
