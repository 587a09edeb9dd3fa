package skyline.cli;

import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.HEIGHT;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.ModelOptions.WIDTH;
import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.PictureOptions.CARD;
import static skyline.internal.job.option.PictureOptions.FACTS;
import static skyline.internal.job.option.PictureOptions.MARK;
import static skyline.internal.job.option.PictureOptions.STATS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.option.ShownBy;
import skyline.internal.job.value.FileKind;
import skyline.internal.output.Formats;

/** Finds the options that cannot do what was meant, by the files that the table says show each. */
final class IdleOptions {
  /** No printed column is this tall, so it was meant in pixels. */
  private static final double HEIGHT_IN_PIXELS = 200;

  private IdleOptions() {}

  /** One for each reason. The viewer counts as a picture and a print, which it can save. */
  static List<String> warnings(Job job, List<Path> files, boolean viewed) {
    List<FileKind> kinds = new ArrayList<>(files.stream().map(Formats::kindOf).toList());
    kinds.addAll(viewed ? List.of(FileKind.PICTURE, FileKind.PRINT) : List.of());
    Map<String, Option<?>> byReason = new LinkedHashMap<>();
    for (Option<?> option : Options.OF_JOB) {
      boolean namesFiles = option.equals(THEME) && files.toString().contains("{theme}");
      if (job.has(option) && isIdle(option, kinds) && !namesFiles) {
        byReason.putIfAbsent(reason(option), option);
      }
    }
    if (job.has(HEIGHT)
        && job.get(HEIGHT) >= HEIGHT_IN_PIXELS
        && isIdle(WIDTH, kinds)
        && !isIdle(HEIGHT, kinds)) {
      byReason.putIfAbsent(reason(WIDTH), HEIGHT);
    }
    if (!viewed) {
      addIdleWords(job, files, byReason);
    }
    addIdleWithEach(job, files, byReason);
    return byReason.entrySet().stream()
        .map(idle -> "--" + idle.getValue().name() + " " + idle.getKey())
        .toList();
  }

  private static void addIdleWords(Job job, List<Path> files, Map<String, Option<?>> byReason) {
    if (job.has(FACTS)
        && !job.get(CARD)
        && !job.get(STATS)
        && files.stream().map(Formats::kindOf).noneMatch(FileKind.PAGE::equals)) {
      byReason.putIfAbsent("changes only a card or a page; add --card", FACTS);
    }
    if (job.has(MARK) && files.stream().noneMatch(IdleOptions::showsMarks)) {
      byReason.putIfAbsent(
          "changes only a picture, a page or a .json; add one, as in -o city.png", MARK);
    }
  }

  private static void addIdleWithEach(Job job, List<Path> files, Map<String, Option<?>> byReason) {
    if (!job.get(EACH)) {
      Stream.of(LABEL, CAPTION, BACK)
          .filter(text -> job.has(text) && job.get(text).contains("{name}"))
          .forEach(
              text ->
                  byReason.putIfAbsent(
                      "keeps {name} as it is; --each fills it in, once for each part", text));
    } else if (files.isEmpty()) {
      byReason.put("changes only files; add some, as in -o \"{name}.png\"", EACH);
    } else if (job.get(COMPARE)) {
      byReason.put("has nothing to compare with --each, whose files hold one part each", COMPARE);
    }
  }

  private static boolean showsMarks(Path file) {
    return ShownBy.VIEWS.includes(Formats.kindOf(file))
        || Formats.of(file.toString()).extension().equals("json");
  }

  private static boolean isIdle(Option<?> option, List<FileKind> kinds) {
    return option.shownBy() != ShownBy.ANYTHING
        && kinds.stream().noneMatch(option.shownBy()::includes);
  }

  private static String reason(Option<?> option) {
    ShownBy shown = option.shownBy();
    return option.idleHint().isEmpty()
        ? "changes only " + shown.words() + "; add one, as in -o city." + shown.extension()
        : option.idleHint();
  }
}
