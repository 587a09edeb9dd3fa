package skyline.internal.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Scenes;
import skyline.internal.output.raster.RasterFormat;
import skyline.internal.output.raster.RasterTarget;
import skyline.internal.output.raster.RasterWriter;
import skyline.internal.process.SearchPath;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.theme.Theme;

/** The files of one run: checked before the calendar is fetched, then written all or not at all. */
public final class Outputs implements AutoCloseable {
  private static final int MOST_PARTS = 500;
  private static final long README_BYTES = 5_000_000;

  private final List<Target> targets;
  private final OutputOptions options;
  private final List<Path> inputs;
  private final Reporter reporter;
  private final Staging staging = new Staging();
  private final RasterWriter raster;

  /** Refuses what is wrong with the request itself. No output may replace one of the inputs. */
  public Outputs(
      List<Path> names,
      List<Theme> themes,
      OutputOptions options,
      List<Path> inputs,
      SearchPath searchPath,
      Reporter reporter) {
    this.options = options;
    this.inputs = inputs;
    this.reporter = reporter;
    targets = Target.of(names, themes);
    raster = new RasterWriter(searchPath, reporter);
    for (Target target : targets) {
      checkPlaceholder(target);
      RasterTarget pixels = target.raster(options);
      if (pixels != null) {
        raster.check(pixels);
      }
    }
    checkDistinct(targets);
  }

  private void checkPlaceholder(Target target) {
    String name = target.path().toString();
    if (options.each() && !name.contains(Target.NAME)) {
      throw new Misuse(
          "`each` needs "
              + Target.NAME
              + " in "
              + Wording.quoted(name)
              + ", as in \"skyline-"
              + Target.NAME
              + "."
              + target.format().extension()
              + '"');
    }
    if (!options.each() && name.contains(Target.NAME)) {
      reporter.warn(
          Target.NAME + " stays as it is in " + name + "; `each` fills it in, once for each part");
    }
  }

  private void checkDistinct(List<Target> all) {
    Set<Path> taken = new HashSet<>();
    for (Target target : all) {
      for (Path file : target.files(options)) {
        if (!taken.add(Staging.destination(file))) {
          throw new Misuse(
              file + " would be written twice; give each output and theme a name of its own");
        }
        if (inputs.stream().anyMatch(input -> Staging.replaces(file, input))) {
          throw new Misuse(
              file + " is one of the inputs, so it cannot be an output; choose another name");
        }
      }
    }
  }

  /** Proves that every file can be written, and starts OpenGL if any needs it. */
  public void prepare() {
    for (Target target : targets) {
      RasterTarget pixels = target.raster(options);
      if (pixels != null) {
        raster.warmUp(pixels, target.themes().get(0).appearance());
      }
      target.files(options).forEach(staging::draft);
    }
    if (options.each()) {
      // Those names were only patterns.
      staging.discard();
    }
  }

  /** The slug is the period as part of a file's name. */
  public List<Written> write(Scenes whole, String slug) {
    List<Scenes> subjects = options.each() ? eachPart(whole) : List.of(whole);
    List<Target> all = options.each() ? targetsFor(subjects) : targets;
    List<Written> written = new ArrayList<>();
    for (Target target : all) {
      written.add(write(target, subjects.get(written.size() / targets.size()), slug));
      if (options.each() && target.format().raster() == null) {
        reporter.progress("files", written.size(), all.size());
      }
    }
    staging.commit();
    return written;
  }

  private static List<Scenes> eachPart(Scenes whole) {
    Parts parts = whole.calendar().parts();
    if (parts == null) {
      throw new Misuse("`each` needs parts; load the calendar `by` a key, such as \"source\"");
    }
    if (parts.all().size() > MOST_PARTS) {
      throw new Failure(
          "`each` is limited to "
              + MOST_PARTS
              + " parts, and there are "
              + Wording.number(parts.all().size())
              + "; split `by` something else, or over a shorter period");
    }
    if (parts.all().isEmpty()) {
      throw new Failure(
          "`each` has no parts to write, since the period is idle; try another period");
    }
    return whole.eachPart();
  }

  private List<Target> targetsFor(List<Scenes> subjects) {
    List<Target> all = new ArrayList<>();
    for (String word :
        FileNames.distinct(subjects.stream().map(part -> part.calendar().name()).toList())) {
      targets.forEach(target -> all.add(target.filling(Target.NAME, word)));
    }
    checkDistinct(all);
    return all;
  }

  private Written write(Target target, Scenes scenes, String slug) {
    try {
      Draft draft = new Draft(target, scenes, slug, options, staging, raster);
      try (draft) {
        target.format().writer().write(draft);
      }
      Written written = draft.written();
      if (target.format().raster() == RasterFormat.GIF && written.bytes() > README_BYTES) {
        reporter.warn(
            target.path()
                + " is over the 5 MB that GitHub shows in a README; fewer `frames` or a smaller `size` shrinks it");
      }
      return written;
    } catch (IOException e) {
      throw Staging.cannotWrite(target.path(), e);
    }
  }

  /** Safe from another thread, as on Ctrl-C. */
  @Override
  public void close() {
    try (staging) {
      raster.close();
    }
  }
}
