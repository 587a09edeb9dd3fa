package skyline.internal.render.svg;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.image.PixelRows;
import skyline.internal.image.PngEncoder;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.picture.Bitmap;
import skyline.internal.picture.Graphic;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.Material;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Scene;

/** A small picture of a city alone, in flat faces, for a file manager or a slicer to show. */
public final class Thumbnail {
  private static final int SIDE = 400;

  private final View view;
  private final List<Graphic.Fill> fills = new ArrayList<>();

  private Thumbnail(View view) {
    this.view = view;
  }

  /** A square PNG with a transparent background. */
  public static byte[] png(Scene scene) throws IOException {
    Thumbnail thumbnail =
        new Thumbnail(new View(new Picture(scene, Pose.HOME, SIDE, SIDE, Overlay.NONE), 1));
    thumbnail.plinth();
    thumbnail.lettering();
    thumbnail.columns();
    Bitmap bitmap = Bitmap.of(new Graphic(0, 0, SIDE, SIDE, thumbnail.fills), 1);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    PngEncoder encoder = new PngEncoder(png, SIDE, SIDE, true);
    encoder.add(rows(bitmap));
    encoder.endPicture();
    return png.toByteArray();
  }

  private void plinth() {
    Plinth plinth = view.city.plinth();
    Material material = view.appearance.materials().plinth();
    double[] top = view.lens.see(Side.top(plinth).corners());
    convex(Polygons.hull(top, view.lens.see(Side.underside(plinth).corners())), material.color());
    for (Side side : Side.seen(plinth, view.lens)) {
      Rgb color = view.shading.plain(material, side.at(0.5, 0.5), side.normal());
      convex(view.lens.see(side.corners()), color);
    }
  }

  private void lettering() {
    for (Inscription inscription : view.city.inscriptions()) {
      Side side = Side.of(view.city.plinth(), inscription.face());
      if (side.isSeen(view.lens)) {
        FaceFrame frame = FaceFrame.of(view.city.plinth(), inscription.face());
        Material ink = view.appearance.materials().lettering();
        fill(view.lens.see(inscription.outline(), frame, 0), Lettering.flankColor(view, side));
        fill(
            view.lens.see(inscription.outline(), frame, Math.max(0, inscription.reliefMm())),
            view.shading.plain(ink, side.at(0.5, 0.5), side.normal()));
      }
    }
  }

  private void columns() {
    for (Tower tower : Tower.backToFront(view)) {
      List<Rgb> colors = WallGradient.NONE.fit(tower).colors();
      for (int i = 0; i < colors.size(); i++) {
        convex(i == 0 ? tower.outline : tower.walls.get(i).ring, colors.get(i));
      }
      double[] roof = tower.roof();
      if (roof != null) {
        convex(roof, tower.roofColor());
      }
    }
  }

  /** Whichever way the ring winds. */
  private void convex(double[] ring, Rgb color) {
    double[] hull = Polygons.hull(ring, new double[0]);
    fills.add(new Graphic.Fill(new Outline(List.of(hull)), color, 1));
  }

  /** Rings that wind as an outline's do when seen from the front. With y down, that is reversed. */
  private void fill(List<double[]> rings, Rgb color) {
    fills.add(new Graphic.Fill(new Outline(rings).reversed(), color, 1));
  }

  /** The lens has y down, so the bitmap's first row is the picture's top. */
  private static PixelRows rows(Bitmap bitmap) {
    int[] pixels = bitmap.pixels();
    byte[] rgba = new byte[4 * pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      int alpha = pixels[i] >>> 24;
      for (int channel = 0; channel < 3 && alpha > 0; channel++) {
        int value = pixels[i] >> (16 - 8 * channel) & 255;
        rgba[4 * i + channel] = (byte) Math.min(255, value * 255 / alpha);
      }
      rgba[4 * i + 3] = (byte) alpha;
    }
    return new PixelRows(bitmap.width(), bitmap.height(), rgba);
  }
}
