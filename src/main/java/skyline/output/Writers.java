package skyline.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import skyline.export.CalendarCsv;
import skyline.export.CalendarJson;
import skyline.export.Glb;
import skyline.export.Stl;
import skyline.export.ThreeMf;
import skyline.export.WavefrontObj;
import skyline.model.Purpose;
import skyline.overlay.Shot;
import skyline.scene.City;
import skyline.scene.Palette;
import skyline.vector.Svg;
import skyline.vector.Thumbnail;

/** Hands each format to the class that writes it. */
final class Writers {
  private final Subject subject;
  private final Direction direction;
  private final Staging staging;
  private final Photographer photographer;

  Writers(Subject subject, Direction direction, Staging staging, Photographer photographer) {
    this.subject = subject;
    this.direction = direction;
    this.staging = staging;
    this.photographer = photographer;
  }

  void write(Target target, List<Path> files) throws IOException {
    if (target.format().needsOpenGl()) {
      photographer.take(target, shot(target), files);
      return;
    }
    Palette palette = target.look().palette();
    try (OutputStream out = staging.open(target.path())) {
      switch (target.format()) {
        case SVG -> Svg.write(shot(target), out);
        case STL -> Stl.write(subject.city(Purpose.PRINT), out);
        case THREE_MF -> {
          City city = subject.city(Purpose.PRINT);
          ThreeMf.write(city, palette, Thumbnail.png(city, target.look()), out);
        }
        case OBJ -> {
          try (OutputStream mtl = staging.open(files.get(1))) {
            WavefrontObj.write(
                subject.city(Purpose.PICTURE),
                palette,
                String.valueOf(files.get(1).getFileName()),
                out,
                mtl);
          }
        }
        case GLB -> Glb.write(subject.city(Purpose.PICTURE), palette, out);
        case CSV -> CalendarCsv.write(subject.calendar(), out);
        case JSON -> CalendarJson.write(subject.calendar(), out);
        default -> throw new IllegalArgumentException("no writer for " + target.format());
      }
    }
  }

  private Shot shot(Target target) {
    Size size = direction.sizeOf(target);
    return new Shot(
        subject.city(Purpose.PICTURE),
        target.look(),
        direction.pose(),
        size.width(),
        size.height(),
        direction.stats() ? subject.stats() : null);
  }
}
