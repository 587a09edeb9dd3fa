package skyline.internal.render.svg;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.City;
import skyline.internal.scene.Stage;

/** What every layer of one drawing needs. Lengths not named for millimetres are in its units. */
final class DrawContext {
  final Picture picture;
  final City city;
  final Appearance appearance;
  final Stage stage;
  final Projection projection;
  final Phong phong;
  final Defs defs = new Defs();
  final double width;
  final double height;

  /** The length of a pixel of the picture. */
  final int pixel;

  /** The length of {@link City#unitMm} across the view, at the city's middle. */
  final double unit;

  /** The height of the plinth's top. */
  final double groundMm;

  final double palestAtMm;

  DrawContext(Picture picture, int pixel) {
    this.picture = picture;
    this.pixel = pixel;
    city = picture.city();
    appearance = picture.appearance();
    stage = Stage.around(city.plinth());
    width = (double) picture.width() * pixel;
    height = (double) picture.height() * pixel;
    projection = Projection.of(picture.camera(), width, height);
    phong = new Phong(city, appearance, projection);
    groundMm = city.plinth().heightMm();
    palestAtMm = city.palestAtMm();
    Vector3d middle = new Vector3d(0, 0, groundMm);
    Vector3d across = new Vector3d(picture.camera().viewFromWorld().positiveX(new Vector3f()));
    Coordinate[] step = projection.points(middle, across.mul(city.unitMm()).add(middle));
    unit = step[0].distance(step[1]);
  }

  /** How many strips' worth of days there are. The file may grow in step with this. */
  int years() {
    return Math.max(1, (city.columns().size() + 180) / 365);
  }

  /** Paint stands in for added light, which shows the less the paler the page is. */
  double addedLight() {
    return 1 - appearance.backdrop().page().lightness();
  }

  PathData path(Quad face) {
    return PathData.of(projection.points(face.corners()));
  }
}
