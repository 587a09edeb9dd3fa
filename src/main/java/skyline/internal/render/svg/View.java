package skyline.internal.render.svg;

import org.joml.Vector3d;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.City;
import skyline.internal.scene.Material;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Stage;
import skyline.internal.scene.Tint;

/** A shot made ready for drawing: what every layer of the picture needs to know. */
final class View {
  static final Rgb BLACK = new Rgb(0);
  static final Rgb WHITE = new Rgb(0xffffff);

  final City city;
  final Appearance appearance;
  final Stage stage;
  final Lens lens;
  final Shading shading;
  final Rooftops rooftops;

  /** The drawing's units to a pixel of the picture. */
  final int pixel;

  /** See {@link City#unitMm}. */
  final double unitMm;

  /** How long {@link #unitMm} is drawn at the city's middle. */
  final double unit;

  /** The height at which columns are palest. */
  final double palestAtMm;

  View(Picture picture, int pixel) {
    this.pixel = pixel;
    city = picture.city();
    appearance = picture.appearance();
    stage = Stage.around(city.plinth());
    lens =
        new Lens(
            picture.camera(), (double) picture.width() * pixel, (double) picture.height() * pixel);
    unitMm = city.unitMm();
    unit = unitMm * lens.unitsPerMm(new Vector3d(0, 0, groundMm()));
    shading = new Shading(appearance.lighting(), stage, lens, unitMm);
    rooftops = new Rooftops(city);
    palestAtMm = city.palestAtMm();
  }

  /** The height of the plinth's top. */
  double groundMm() {
    return city.plinth().heightMm();
  }

  /** How many strips' worth of days there are. The file may grow in step with this. */
  int years() {
    return Math.max(1, (city.columns().size() + 180) / 365);
  }

  /** The plinth's material, with as much of its grain as shows on average. */
  Material plinthMaterial() {
    Material plinth = appearance.materials().plinth();
    Tint grain = appearance.detail().grain();
    double share =
        switch (appearance.detail().texture()) {
          case PLAIN -> 0;
          case BRUSHED, WOOD -> 0.42;
          case GRANITE -> 0.14;
          case MARBLE -> 0.04;
        };
    Vector3d mixed =
        Shading.linear(plinth.color())
            .lerp(Shading.linear(grain.color()), share * grain.strength());
    return plinth.withColor(Rgb.ofLinear(mixed.x, mixed.y, mixed.z));
  }

  /** The colour of the line of light around the plinth's top. */
  Rgb trimColor() {
    return Shading.shown(Shading.linear(appearance.detail().trim().color()).mul(1.15));
  }

  /** The whole picture. */
  PathData frame() {
    return PathData.of(
        new double[] {0, 0, lens.width(), 0, lens.width(), lens.height(), 0, lens.height()});
  }

  /** The style of a glow. On a dark page plain paint looks the same, and is quicker to draw. */
  String lightening() {
    return appearance.backdrop().isDark() ? "" : "mix-blend-mode:screen";
  }
}
