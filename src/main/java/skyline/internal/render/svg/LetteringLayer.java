package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.appearance.ShadingConstants.LETTER_FLANK;
import static skyline.internal.scene.appearance.ShadingConstants.MONTH_MARK_FADE;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Inscription;

/** The inscriptions and flat marks. An outline is written once; shifted copies give it depth. */
final class LetteringLayer extends Layer {
  private static final double TOLERANCE = 0.6;
  private static final int MOST_BYTES = 8000;
  private static final int MOST_COPIES = 6;
  private static final String COPY = "<use href='{}' fill='{}' x='{}' y='{}'/>";

  private final Material ink = appearance.materials().lettering();

  LetteringLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw() {
    Markup svg = new Markup();
    List<Inscription> all = new ArrayList<>(city.marks());
    all.addAll(city.inscriptions());
    all.removeIf(letters -> !projection.faces(face(letters)));
    Map<Inscription.Face, String> paints = new EnumMap<>(Inscription.Face.class);
    for (Inscription letters : all) {
      String paint =
          paints.computeIfAbsent(
              letters.face(), unpainted -> new PlinthLayer(this).paint(face(letters), ink, 8));
      int strips = letters.face() == Inscription.Face.TOP ? city.strips().size() : 1;
      PathData outline = PathData.simplified(rings(letters), TOLERANCE, MOST_BYTES * strips);
      if (letters.reliefMm() == 0) {
        svg.path(outline, "fill='{}' fill-opacity='{}'", paint, 1 - MONTH_MARK_FADE);
      } else {
        svg.add(inRelief(letters, defs.define("<path id='{}' d='{}'/>", outline), paint));
      }
    }
    return svg;
  }

  Quad face(Inscription letters) {
    return switch (letters.face()) {
      case FRONT -> foot.sidesUpTo(top).get(0);
      case BACK -> foot.sidesUpTo(top).get(2);
      case TOP -> top;
    };
  }

  /** As seen on the plane that is farthest out. */
  List<Coordinate[]> rings(Inscription letters) {
    FaceFrame frame = new FaceFrame(city.plinth(), letters.face());
    double outMm = Math.max(0, letters.reliefMm());
    return PathData.rings(
        letters.outline(), (u, v) -> projection.point(new Vector3d(frame.point(u, v, outMm))));
  }

  private Markup inRelief(Inscription letters, String shape, String paint) {
    Vector3d middle = face(letters).at(0.5, 0.5);
    Vector3d sideways = projection.toEye(middle).sub(face(letters).normal()).normalize();
    Vector3d dim = Phong.linear(ink.color()).mul(LETTER_FLANK);
    Rgb flank =
        Phong.display(phong.reflected(ink, dim, middle, sideways, 0.5, 1).fma(ink.glow(), dim));
    FaceFrame frame = new FaceFrame(city.plinth(), letters.face());
    Coordinate outer =
        projection.point(new Vector3d(frame.point(0, 0, Math.abs(letters.reliefMm()))));
    Coordinate inner = projection.point(new Vector3d(frame.point(0, 0, 0)));
    double x = inner.x - outer.x;
    double y = inner.y - outer.y;
    if (letters.reliefMm() < 0) {
      String clip = defs.url("<clipPath id='{}'><use href='{}'/></clipPath>", shape);
      Markup floor = Markup.of(COPY, shape, paint, x, y);
      return Markup.of(COPY, shape, flank, 0, 0).add("<g clip-path='{}'>{}</g>", clip, floor);
    }
    Markup svg = Markup.of("<use href='{}' opacity='.25' x='{}' y='{}'/>", shape, 1.5 * x, 1.5 * y);
    int copies = clamp(2, MOST_COPIES, (int) (Math.hypot(x, y) / pixel) + 1);
    for (int i = copies; i > 0; i--) {
      svg.add(COPY, shape, flank, x * i / copies, y * i / copies);
    }
    return svg.add(COPY, shape, paint, 0, 0);
  }
}
