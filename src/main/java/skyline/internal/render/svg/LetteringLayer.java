package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.ShadingConstants.LETTER_FLANK;
import static skyline.internal.scene.ShadingConstants.MONTH_MARK_FADE;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.Material;
import skyline.internal.scene.Rgb;

/** The inscriptions and flat marks. An outline is written once; shifted copies give it depth. */
final class LetteringLayer {
  private static final double TOLERANCE = 0.6;
  private static final int MOST_BYTES = 4500;
  private static final int MOST_COPIES = 6;
  private static final String COPY = "<use href='{}' fill='{}' x='{}' y='{}'/>";

  private LetteringLayer() {}

  static Markup draw(DrawContext context) {
    Markup svg = new Markup();
    List<Inscription> all = new ArrayList<>(context.city.marks());
    all.addAll(context.city.inscriptions());
    Map<Inscription.Face, String> paints = new EnumMap<>(Inscription.Face.class);
    for (Inscription letters : all) {
      Quad face = face(context, letters);
      if (context.projection.faces(face)) {
        Material ink = context.appearance.materials().lettering();
        String paint =
            paints.computeIfAbsent(
                letters.face(), absent -> PlinthLayer.paint(context, face, ink, 8));
        int strips = letters.face() == Inscription.Face.TOP ? context.city.strips().size() : 1;
        PathData outline =
            PathData.simplified(rings(context, letters), TOLERANCE, MOST_BYTES * strips);
        if (letters.reliefMm() == 0) {
          svg.add(
              "<path fill='{}' fill-opacity='{}' d='{}'/>", paint, 1 - MONTH_MARK_FADE, outline);
        } else {
          svg.add(
              inRelief(
                  context, letters, context.defs.define("<path id='{}' d='{}'/>", outline), paint));
        }
      }
    }
    return svg;
  }

  static Quad face(DrawContext context, Inscription letters) {
    Quad top = Quad.top(context.city.plinth());
    List<Quad> slopes = Quad.foot(context.city.plinth()).sidesUpTo(top);
    return switch (letters.face()) {
      case FRONT -> slopes.get(0);
      case BACK -> slopes.get(2);
      case TOP -> top;
    };
  }

  /** As seen on the plane that is farthest out. */
  static List<Coordinate[]> rings(DrawContext context, Inscription letters) {
    FaceFrame frame = FaceFrame.of(context.city.plinth(), letters.face());
    return context.projection.rings(letters.outline(), frame, Math.max(0, letters.reliefMm()));
  }

  private static Markup inRelief(
      DrawContext context, Inscription letters, String shape, String paint) {
    Quad face = face(context, letters);
    Material ink = context.appearance.materials().lettering();
    Vector3d middle = face.at(0.5, 0.5);
    Vector3d sideways = context.projection.toEye(middle).sub(face.normal()).normalize();
    Vector3d dim = Phong.linear(ink.color()).mul(LETTER_FLANK);
    Rgb flank =
        Phong.display(
            context.phong.reflected(ink, dim, middle, sideways, 0.5, 1).fma(ink.glow(), dim));

    // The step in the drawing from the letters' outer plane to their inner one.
    FaceFrame frame = FaceFrame.of(context.city.plinth(), letters.face());
    Coordinate outer =
        context.projection.point(new Vector3d(frame.point(0, 0, Math.abs(letters.reliefMm()))));
    Coordinate inner = context.projection.point(new Vector3d(frame.point(0, 0, 0)));
    double x = inner.x - outer.x;
    double y = inner.y - outer.y;
    if (letters.reliefMm() < 0) {
      String clip = context.defs.url("<clipPath id='{}'><use href='{}'/></clipPath>", shape);
      return Markup.of(COPY, shape, flank, 0, 0)
          .add("<g clip-path='{}'>{}</g>", clip, Markup.of(COPY, shape, paint, x, y));
    }
    Markup svg = Markup.of("<use href='{}' opacity='.25' x='{}' y='{}'/>", shape, 1.5 * x, 1.5 * y);
    int copies = clamp(2, MOST_COPIES, (int) (Math.hypot(x, y) / context.pixel) + 1);
    for (int i = copies; i > 0; i--) {
      svg.add(COPY, shape, flank, x * i / copies, y * i / copies);
    }
    return svg.add(COPY, shape, paint, 0, 0);
  }
}
