package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;
import skyline.internal.geometry.Outline;
import skyline.internal.image.PngEncoder;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.picture.graphic.Bitmap;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Inscription;

/** A small picture of a city alone, in flat faces, for a file manager or a slicer to show. */
public final class Thumbnail extends Layer {
  private static final int SIDE = 400;

  private final List<Graphic.Fill> fills = new ArrayList<>();

  private Thumbnail(Scene scene) {
    super(new Picture(scene, Pose.HOME, SIDE, SIDE, Overlay.BARE), 1);
  }

  /** A square PNG with a transparent background. */
  public static byte[] png(Scene scene) {
    Thumbnail thumbnail = new Thumbnail(scene);
    thumbnail.plinth();
    thumbnail.columns();
    Bitmap bitmap = Bitmap.of(new Graphic(0, 0, SIDE, SIDE, thumbnail.fills), 1);
    // With y down, the bitmap's first row is the picture's top.
    return PngEncoder.of(SIDE, bitmap.pixels());
  }

  private void plinth() {
    Materials materials = appearance.materials();
    for (Quad face : new PlinthLayer(this).facesInSight()) {
      fill(face, phong.inTheOpen(materials.plinth(), face.at(0.2, 0.5), face.normal()));
    }
    LetteringLayer lettering = new LetteringLayer(this);
    for (Inscription letters : city.inscriptions()) {
      Quad face = lettering.face(letters);
      if (projection.faces(face)) {
        Rgb ink = phong.inTheOpen(materials.lettering(), face.at(0.5, 0.5), face.normal());
        fill(lettering.rings(letters), ink);
      }
    }
  }

  private void columns() {
    for (ShadedColumn column : new ColumnShader(this).backToFront()) {
      for (ShadedColumn.Wall wall : column.walls()) {
        for (ShadedColumn.Band band : wall.bands()) {
          fill(wall.face().band(0, band.top()), band.ramp().mean());
        }
      }
      fill(column.roof(), column.roofColor());
    }
  }

  private void fill(Quad face, Rgb color) {
    fill(List.<Coordinate[]>of(projection.corners(face)), color);
  }

  /** The projection has y down, which turns every ring inside out. */
  private void fill(List<Coordinate[]> rings, Rgb color) {
    List<double[]> flat = new ArrayList<>();
    for (Coordinate[] ring : rings) {
      flat.add(new PackedCoordinateSequence.Double(ring, 2).getRawCoordinates());
    }
    fills.add(new Graphic.Fill(new Outline(flat).reversed(), color, 1));
  }
}
