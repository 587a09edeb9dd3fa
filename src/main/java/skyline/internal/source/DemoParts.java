package skyline.internal.source;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Key;

/**
 * Made-up parts for the demo's days. The year goes from a web app, through its server, to a new
 * engine in Rust, with one release for each.
 */
final class DemoParts {
  /** The share of a day's work that goes to that day's main task. */
  private static final double FOCUS = 0.55;

  private static final int FIRST_FOLDER_YEAR = 2012;

  /**
   * One made-up part.
   *
   * @param months its weight in each month, as a digit; for a folder, in each year
   */
  private record Plan(String name, String months, @Nullable Integer color) {
    Plan(String name, String months) {
      this(name, months, null);
    }

    /** Squared, so that a busy season stands out. */
    int weight(int month) {
      int digit = months.charAt(month) - '0';
      return digit * digit;
    }
  }

  private DemoParts() {}

  /** The counts that the filter wants, each placed in a part if there is a key. */
  static Tally split(Tally counts, @Nullable Key key, Filter filter) {
    Tally split = new Tally();
    // A folder is a part only in the years that it has work.
    if (key != null && key != Key.FOLDER) {
      plansFor(key).stream()
          .filter(plan -> filter.on(key.word()).test(plan.name()))
          .forEach(plan -> split.declare(plan.name(), plan.color()));
    }
    for (LocalDate day : counts.days()) {
      int count = (int) counts.count(day).whole();
      BitSet unwanted = new BitSet();
      for (String word : filter.keys()) {
        List<String> parts = partsOn(day, count, requireNonNull(Key.named(word)));
        for (int i = 0; i < count; i++) {
          unwanted.set(i, !filter.on(word).test(parts.get(i)) || unwanted.get(i));
        }
      }
      split.add(day, key == null ? count - unwanted.cardinality() : 0);
      List<String> parts = key == null ? List.of() : partsOn(day, count, key);
      for (int i = unwanted.nextClearBit(0); i < parts.size(); i = unwanted.nextClearBit(i + 1)) {
        split.add(day, parts.get(i), 1);
      }
    }
    return split;
  }

  /** The part of each of the day's contributions. */
  private static List<String> partsOn(LocalDate day, int count, Key key) {
    List<Plan> plans = plansFor(key);
    Random random = new Random(day.toEpochDay() * 0x9E3779B97F4A7C15L);
    // Jittered, so that one season fades into the next.
    int jitter = random.nextInt(21) - 10;
    int month =
        key == Key.FOLDER
            ? Math.floorMod(day.plusMonths(jitter).getYear() - FIRST_FOLDER_YEAR, 14)
            : day.plusDays(jitter).getMonthValue() - 1;
    Plan main = pick(plans, month, random);
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parts.add((random.nextDouble() < FOCUS ? main : pick(plans, month, random)).name());
    }
    return parts;
  }

  private static Plan pick(List<Plan> plans, int month, Random random) {
    int left = random.nextInt(plans.stream().mapToInt(plan -> plan.weight(month)).sum());
    int index = 0;
    while (left >= plans.get(index).weight(month)) {
      left -= plans.get(index++).weight(month);
    }
    return plans.get(index);
  }

  private static List<Plan> plansFor(Key key) {
    return switch (key) {
      case SOURCE ->
          List.of(
              new Plan("github", "998544478997"),
              new Plan("work-laptop", "334899532223"),
              new Plan("codeberg", "211112453238"));
      case KIND ->
          List.of(
              new Plan("commits", "997885599855"),
              new Plan("pull requests", "356458435743"),
              new Plan("reviews", "223345533688"),
              new Plan("issues", "325323722275"),
              new Plan("repositories", "100100010000"));
      case LANGUAGE ->
          List.of(
              new Plan("TypeScript", "999422212223", 0x3178c6),
              new Plan("Python", "223245422359", 0x3572a5),
              new Plan("Go", "012898421111", 0x00add8),
              new Plan("Rust", "000001599974", 0xdea584),
              new Plan("Java", "322465732221", 0xb07219),
              new Plan("Shell", "112112111222", 0x89e051),
              new Plan("CSS", "232100000011", 0x663399));
      case FOLDER ->
          List.of(
              new Plan("core", "99987543322233"),
              new Plan("web", "00269997643322"),
              new Plan("engine", "00000002589996"),
              new Plan("mobile", "00001356421000"),
              new Plan("cloud", "00000000012479"),
              new Plan("docs", "32232223222323"));
      case REPO ->
          List.of(
              new Plan("demo/web-app", "999422212223"),
              new Plan("demo/server", "012999521111"),
              new Plan("demo/engine", "000001599974"),
              new Plan("demo/notebooks", "222233422359"),
              new Plan("demo/android", "322344732221"),
              new Plan("demo/docs", "113113101322"),
              new Plan("demo/dotfiles", "211011111012"),
              new Plan("demo/blog", "110110110112"));
      case AUTHOR ->
          List.of(
              new Plan("night-owl", "998654433322"),
              new Plan("early-bird", "345899543333"),
              new Plan("rubber-duck", "000123699954"),
              new Plan("yak-shaver", "333333434579"),
              new Plan("summer-intern", "000016882000"),
              new Plan("bike-shedder", "222212112232"),
              new Plan("drive-by", "111101011211"),
              new Plan("typo-fixer", "111111111111"));
    };
  }
}
