package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import skyline.internal.geometry.Outline;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.Material;
import skyline.internal.scene.Materials;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** One inscription. Its outline is written once; shifted copies give its depth and reflection. */
final class Lettering {
  private static final double TOLERANCE = 0.55;
  private static final int MOST_POINTS = 2000;
  private static final int MOST_MARK_POINTS = 800;

  private final View view;
  private final Inscription inscription;
  private final Side side;
  private final FaceFrame frame;
  private final double outerMm;
  private final String shape;
  private final String paint;

  private Lettering(View view, Defs defs, Inscription inscription, Side side, PathData outline) {
    this.view = view;
    this.inscription = inscription;
    this.side = side;
    frame = FaceFrame.of(view.city.plinth(), inscription.face());
    outerMm = Math.max(0, inscription.reliefMm());
    shape = defs.shape(outline);
    paint = PlinthLayer.paint(view, defs, side, view.appearance.materials().lettering());
  }

  /** The inscriptions on the faces in sight. */
  static List<Lettering> seen(View view, Defs defs) {
    List<Lettering> seen = new ArrayList<>();
    for (Inscription inscription : view.city.inscriptions()) {
      Side side = Side.of(view.city.plinth(), inscription.face());
      if (!side.isSeen(view.lens)) {
        continue;
      }
      FaceFrame frame = FaceFrame.of(view.city.plinth(), inscription.face());
      List<double[]> rings =
          view.lens.see(inscription.outline(), frame, Math.max(0, inscription.reliefMm()));
      int most = inscription.face() == Inscription.Face.TOP ? 300 * view.years() : MOST_POINTS;
      PathData outline = PathData.of(Polygons.simplified(rings, TOLERANCE, most));
      if (!outline.isEmpty()) {
        seen.add(new Lettering(view, defs, inscription, side, outline));
      }
    }
    return seen;
  }

  static Markup monthMarks(View view) {
    Plinth plinth = view.city.plinth();
    Side top = Side.top(plinth);
    if (!top.isSeen(view.lens)) {
      return new Markup();
    }
    Materials materials = view.appearance.materials();
    Material ink = materials.lettering();
    List<double[]> rings =
        view.lens.see(view.city.monthMarks(), FaceFrame.of(plinth, Inscription.Face.TOP), 0);
    Rgb color =
        view.shading.plain(
            ink.withColor(ink.color().towards(materials.plinth().color(), 0.32)),
            top.at(0.5, 0),
            Side.UP);
    return new Markup()
        .path(PathData.of(Polygons.simplified(rings, TOLERANCE, MOST_MARK_POINTS)), "fill", color);
  }

  /** The colour of the letters' walls, which are darker than their faces. */
  static Rgb flankColor(View view, Side side) {
    Material ink = view.appearance.materials().lettering();
    Vector3d point = side.at(0.5, 0.5);
    Vector3d normal = view.lens.toEye(point).sub(side.normal()).sub(0, 0, 0.3).normalize();
    Vector3d color = Shading.linear(ink.color()).mul(0.4);
    return Shading.shown(view.shading.phong(ink, color, point, normal, 0.5, 1));
  }

  Markup draw(Defs defs) {
    Markup svg = new Markup();
    double reliefMm = inscription.reliefMm();
    Rgb flank = flankColor(view, side);
    if (reliefMm < 0) {
      svg.add("use", "href", shape, "fill", flank);
      svg.open("g", "clip-path", defs.clip(new Markup().add("use", "href", shape)));
      return svg.add("use", "href", shape, "fill", paint, "transform", moved(view.lens, reliefMm))
          .close("g");
    }
    shadow(svg);
    double[] outer = anchors(view.lens, outerMm);
    double[] inner = anchors(view.lens, 0);
    double travel = Math.hypot(outer[0] - inner[0], outer[1] - inner[1]);
    int layers = (int) Math.max(2, Math.min(8, Math.ceil(travel / view.pixel)));
    svg.open("g", "fill", flank);
    for (int i = 0; i < layers; i++) {
      svg.add("use", "href", shape, "transform", moved(view.lens, reliefMm * i / layers));
    }
    return svg.close("g").add("use", "href", shape, "fill", paint);
  }

  private void shadow(Markup svg) {
    Vector3d middle = side.at(0.5, 0.5);
    Vector3d toLight = view.shading.key().toLight(middle);
    double facing = toLight.dot(side.normal());
    if (facing > 0.25) {
      double[] step = view.lens.see(middle, new Vector3d(middle).fma(-outerMm / facing, toLight));
      svg.add(
          "use", "href", shape, "x", step[2] - step[0], "y", step[3] - step[1], "opacity", 0.22);
    }
  }

  Markup reflection() {
    Lens mirror = view.lens.mirrored();
    return side.isSeen(mirror)
        ? new Markup()
            .add(
                "use",
                "href",
                shape,
                "fill",
                paint,
                "opacity",
                0.5,
                "transform",
                moved(mirror, outerMm))
        : new Markup();
  }

  /** The transform that takes the outline to where a lens sees it at that distance off the face. */
  private String moved(Lens lens, double outMm) {
    return Markup.between(anchors(view.lens, outerMm), anchors(lens, outMm));
  }

  private double[] anchors(Lens lens, double outMm) {
    double along = 0.36 * side.lengthMm();
    double[] triangle = {-along, 0, along, 0, 0, 0.3 * side.breadthMm()};
    return lens.see(new Outline(List.of(triangle)), frame, outMm).get(0);
  }
}
