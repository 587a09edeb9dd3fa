package skyline.internal.output;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import skyline.internal.layout.Purpose;
import skyline.internal.output.calendar.CalendarCsv;
import skyline.internal.output.calendar.CalendarJson;
import skyline.internal.output.model.Glb;
import skyline.internal.output.model.Stl;
import skyline.internal.output.model.ThreeMf;
import skyline.internal.output.model.WavefrontObj;
import skyline.internal.picture.Picture;
import skyline.internal.render.svg.Svg;
import skyline.internal.render.svg.Thumbnail;
import skyline.internal.scene.City;
import skyline.internal.scene.Palette;

/** Hands each format to the class that writes it. */
final class Writers {
  private final Subject subject;
  private final RenderOptions direction;
  private final Staging staging;
  private final RasterWriter photographer;

  Writers(Subject subject, RenderOptions direction, Staging staging, RasterWriter photographer) {
    this.subject = subject;
    this.direction = direction;
    this.staging = staging;
    this.photographer = photographer;
  }

  void write(Target target, List<Path> files) throws IOException {
    if (target.format().needsOpenGl()) {
      photographer.take(target, picture(target), files);
      return;
    }
    Palette palette = target.appearance().palette();
    try (OutputStream out = staging.open(target.path())) {
      switch (target.format()) {
        case SVG -> Svg.write(picture(target), out);
        case STL -> Stl.write(subject.city(Purpose.PRINT), out);
        case THREE_MF -> {
          City city = subject.city(Purpose.PRINT);
          ThreeMf.write(city, palette, Thumbnail.png(city, target.appearance()), out);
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

  private Picture picture(Target target) {
    Size size = direction.sizeOf(target);
    return new Picture(
        subject.city(Purpose.PICTURE),
        target.appearance(),
        direction.pose(),
        size.width(),
        size.height(),
        direction.stats() ? subject.stats() : null);
  }
}
