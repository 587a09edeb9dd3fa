package skyline.internal.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.option.Type;
import skyline.internal.report.Misuse;

/** Jobs for tests. The made-up ones come from the table alone, so a new option needs no entry. */
public final class Jobs {
  private static final List<String> TEXTS =
      List.of(
          "ann",
          "",
          " a&b=c+d%20 ",
          "Zoë 张🙂",
          "a\nb",
          "'\"$x",
          "x/./y//z.svg",
          "2019..2024",
          "2024-02",
          "Teal",
          "#F80",
          "30, -1",
          "1e-7,-0",
          "320",
          "64 X 36",
          "europe/paris",
          "pt_br",
          "+5",
          " type = a=b",
          "TRUE",
          "false");

  private Jobs() {}

  /** Takes options and their values in turn. A null value is not given. */
  public static Job of(Object... entries) {
    Job job = Job.DEFAULT;
    for (int i = 0; i < entries.length; i += 2) {
      job =
          job.with(
              (Option<?>) entries[i],
              Stream.ofNullable(entries[i + 1]).map(Object::toString).toList());
    }
    return job;
  }

  /** Texts that the option takes: its choices, points of its range, and any of a fixed list. */
  public static List<String> samples(Option<?> option) {
    List<String> texts = new ArrayList<>(option.type().choices());
    Type.Range range = option.type().range();
    if (range != null) {
      DoubleStream.of(
              range.least() + 1,
              range.least(),
              range.most(),
              range.least() + (range.most() - range.least()) / 3)
          .forEach(number -> texts.add(Double.toString(number)));
    }
    texts.addAll(TEXTS);
    return texts.stream().filter(text -> takes(option, text)).toList();
  }

  private static boolean takes(Option<?> option, String text) {
    try {
      return option.parse(text) != null;
    } catch (Misuse e) {
      return false;
    }
  }

  public static Job madeUp(Random random) {
    List<Option<?>> options = new ArrayList<>(Options.OF_JOB);
    Collections.shuffle(options, random);
    Job job = Job.DEFAULT;
    for (Option<?> option : options.subList(0, random.nextInt(options.size() + 1))) {
      List<String> samples = samples(option);
      job =
          job.with(
              option,
              random
                  .ints(1 + random.nextInt(3), 0, samples.size())
                  .mapToObj(samples::get)
                  .toList());
    }
    return job;
  }
}
