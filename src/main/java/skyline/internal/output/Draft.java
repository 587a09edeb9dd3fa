package skyline.internal.output;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.PictureOptions.CARD;
import static skyline.internal.job.option.PictureOptions.STATS;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.value.Size;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.mesh.PrintSize;
import skyline.internal.output.raster.RasterWriter;
import skyline.internal.output.sink.Sink;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;

/** One target as it is being written: what its format's writer can read, and where it writes. */
final class Draft implements Closeable {
  private static final int MOST_LISTED_MARKS = 5;

  private final Target target;
  private final Scenes scenes;
  private final String slug;
  private final Sink sink;
  private final RasterWriter raster;
  private final List<Path> files;
  private final List<OutputStream> opened = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  Draft(Target target, Scenes scenes, String slug, Sink sink, RasterWriter raster) {
    this.target = target;
    this.scenes = scenes;
    this.slug = slug;
    this.sink = sink;
    this.raster = raster;
    files = target.files();
  }

  Job job() {
    return target.job();
  }

  Calendar calendar() {
    return scenes.calendar();
  }

  int dpi() {
    return target.size().dpi();
  }

  /** Null where it could only be lettered in boxes. */
  @Nullable City solidIfLettered() {
    return scenes.canLetterPrint() ? solid() : null;
  }

  City solid() {
    return scenes.city(Purpose.PRINT);
  }

  Scene scene(Purpose purpose) {
    return scenes.scene(target.themes().get(0), purpose);
  }

  Picture picture() {
    return noted(still());
  }

  private Picture still() {
    Size size = target.size();
    Overlay footer = job().get(STATS) ? Overlay.STATS : Overlay.NONE;
    return Picture.of(
        scene(Purpose.PICTURE),
        Choices.pose(job()),
        size.width(),
        size.height(),
        !job().get(CARD) ? footer : size.dpi() > 0 ? Overlay.POSTER : Overlay.CARD);
  }

  private Picture noted(Picture picture) {
    List<String> crowded = picture.crowdedOut().stream().map(Mark::text).toList();
    if (!crowded.isEmpty()) {
      notes.add("It has no room to flag " + Wording.listed(crowded, MOST_LISTED_MARKS) + ".");
    }
    return picture;
  }

  /** A picture's scene in each of the target's themes. */
  List<Scene> scenes() {
    return target.themes().stream().map(theme -> scenes.scene(theme, Purpose.PICTURE)).toList();
  }

  String fileStem() {
    return FileNames.stem(scenes, slug);
  }

  String fileName(int index) {
    return String.valueOf(files.get(index).getFileName());
  }

  /** One of the target's files, which is closed with the draft. */
  OutputStream open(int index) throws IOException {
    OutputStream out = sink.open(files.get(index));
    opened.add(out);
    return out;
  }

  void render() throws IOException {
    // An animation is composed anew, and may have less room than its still.
    noted(raster.write(requireNonNull(target.raster()), still(), sink, files));
  }

  /** Adds sentences to the run's summary. */
  void note(List<String> sentences) {
    notes.addAll(sentences);
  }

  /** For the summary, once the draft is closed. */
  List<String> notes() {
    if (target.format().kind().isPrint()) {
      scenes.checkPrint();
      notes.add(0, Summary.ofPrint(PrintSize.of(solid().envelope())));
    }
    return notes;
  }

  long bytes() throws IOException {
    long bytes = 0;
    for (Path file : files) {
      bytes += sink.size(file);
    }
    return bytes;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(opened.toArray(new Closeable[0]));
  }
}
