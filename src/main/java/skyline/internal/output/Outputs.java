package skyline.internal.output;

import static skyline.internal.job.option.OutputOptions.EACH;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Parts;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.value.FileKind;
import skyline.internal.layout.Scenes;
import skyline.internal.output.raster.RasterFormat;
import skyline.internal.output.raster.RasterWriter;
import skyline.internal.output.sink.Sink;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Key;
import skyline.internal.theme.Theme;

/** The files of one run: checked before the calendar is fetched, then written all or not at all. */
public final class Outputs {
  private static final long README_BYTES = 5_000_000;

  private final List<Target> targets;
  private final boolean each;
  private final Policy policy;
  private final Sink sink;
  private final RasterWriter raster;
  private final Reporter reporter;
  private final List<String> written = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Refuses what is wrong with the request, proves the sink, and starts OpenGL if it is needed. */
  public Outputs(
      List<Path> names,
      Job job,
      List<Theme> themes,
      Policy policy,
      Sink sink,
      RasterWriter raster,
      Reporter reporter) {
    this.policy = policy;
    this.sink = sink;
    this.raster = raster;
    this.reporter = reporter;
    each = job.get(EACH);
    targets = Target.of(names, themes, job);
    for (Target target : targets) {
      checkPlaceholder(target);
      Optional.ofNullable(target.raster()).ifPresent(raster::check);
    }
    List<Path> files = files(targets);
    sink.check(files);
    for (Target target : targets) {
      Optional.ofNullable(target.raster())
          .ifPresent(pixels -> raster.warmUp(pixels, target.themes().get(0).appearance()));
    }
    sink.reserve(files, each);
  }

  private static List<Path> files(List<Target> targets) {
    return targets.stream().flatMap(target -> target.files().stream()).toList();
  }

  private void checkPlaceholder(Target target) {
    String name = target.path().toString();
    if (each && !name.contains(Target.NAME)) {
      throw Target.lacking("`each` needs ", Target.NAME, target.path());
    }
    if (!each && name.contains(Target.NAME)) {
      reporter.warn(
          Target.NAME + " stays as it is in " + name + "; `each` fills it in, once for each part");
    }
  }

  /** Gives every file written. The slug is the period as part of a file's name. */
  public List<Path> write(Scenes whole, String slug, Cancellation cancellation) {
    List<Scenes> subjects = each ? eachPart(whole) : List.of(whole);
    List<Target> all = each ? targetsFor(subjects) : targets;
    for (int i = 0; i < all.size(); i++) {
      cancellation.check();
      write(all.get(i), subjects.get(i / targets.size()), slug);
      if (each && all.get(i).format().raster() == null) {
        reporter.progress("files", i + 1, all.size());
      }
    }
    cancellation.check();
    sink.commit();
    return files(all);
  }

  /** A line for each target, then what their writers had to say, once. */
  public List<String> summary() {
    return Stream.concat(written.stream(), notes.stream()).toList();
  }

  private List<Scenes> eachPart(Scenes whole) {
    Parts parts = whole.calendar().parts();
    if (parts == null) {
      throw new Misuse("`each` needs parts; load the calendar `by` a key, such as \"source\"");
    }
    policy.limit(Policy.Cost.PARTS, parts.all().size());
    if (parts.all().isEmpty()) {
      throw new Failure(
          "`each` has no parts to write, since the period is idle; try another period");
    }
    Key key = Key.named(parts.key());
    boolean sharesTags = parts.all().size() == 1 || (key != Key.REPO && key != Key.SOURCE);
    if (!sharesTags && whole.calendar().details().marks().stream().anyMatch(Mark::isTag)) {
      reporter.warn(
          "`each` leaves out tags, which may be another part's; draw one repository at a time to flag them");
    }
    return whole.eachPart(sharesTags);
  }

  private List<Target> targetsFor(List<Scenes> subjects) {
    List<Target> all = new ArrayList<>();
    for (String word :
        FileNames.distinct(subjects.stream().map(part -> part.calendar().name()).toList())) {
      targets.forEach(target -> all.add(target.filling(Target.NAME, word)));
    }
    sink.check(files(all));
    return all;
  }

  private void write(Target target, Scenes scenes, String slug) {
    if (target.format().kind() != FileKind.CALENDAR && policy.limits(Policy.Cost.BLOCKS)) {
      policy.limit(Policy.Cost.BLOCKS, scenes.blocks());
    }
    try {
      Draft draft = new Draft(target, scenes, slug, sink, raster);
      try (draft) {
        target.format().writer().write(draft);
      }
      long bytes = draft.bytes();
      written.add(Summary.ofFile(target, bytes));
      notes.addAll(draft.notes());
      if (target.format().raster() == RasterFormat.GIF && bytes > README_BYTES) {
        reporter.warn(
            target.path()
                + " is over the 5 MB that GitHub shows in a README; fewer `frames` or a smaller `size` shrinks it");
      }

    } catch (IOException e) {
      throw Sink.cannotWrite(target.path(), e);
    }
  }
}
