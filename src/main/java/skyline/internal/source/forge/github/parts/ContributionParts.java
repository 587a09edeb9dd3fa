package skyline.internal.source.forge.github.parts;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Key;

/**
 * Fits listed contributions into a calendar, which alone decides each day's count. The lists know
 * nothing of the user's time zone, so near midnight the two can disagree on the day.
 */
public final class ContributionParts {
  /** All that GitHub's lists can split or filter by. */
  public static final List<Key> KEYS = List.of(Key.KIND, Key.LANGUAGE, Key.REPO);

  /** Stands for every private repository, whose names could otherwise reach a public picture. */
  private static final String PRIVATE = "private";

  private final Tally calendar;
  private final @Nullable Key key;
  private final Filter filter;
  private final Tally placed = new Tally();
  private final Tally wanted = new Tally();

  private record Excess(Contribution contribution, int count) {}

  private ContributionParts(Tally calendar, @Nullable Key key, Filter filter) {
    this.calendar = calendar;
    this.key = key;
    this.filter = filter;
  }

  /** The calendar's counts that the filter wants, with as many as can be in their parts. */
  public static Tally of(
      List<Contribution> contributions, Tally calendar, @Nullable Key key, Filter filter) {
    return new ContributionParts(calendar, key, filter).place(contributions);
  }

  private Tally place(List<Contribution> contributions) {
    List<Contribution> surestFirst = new ArrayList<>(contributions);
    surestFirst.sort(Comparator.comparingLong(ContributionParts::doubt));
    List<Excess> excesses = new ArrayList<>();
    for (Contribution contribution : surestFirst) {
      int left = put(contribution, contribution.day(), contribution.count());
      if (left > 0) {
        excesses.add(new Excess(contribution, left));
      }
    }
    for (Excess excess : excesses) {
      Contribution contribution = excess.contribution();
      LocalTime time = contribution.time();
      int nearer = time != null && time.isAfter(LocalTime.NOON) ? 1 : -1;
      int left = put(contribution, contribution.day().plusDays(nearer), excess.count());
      put(contribution, contribution.day().minusDays(nearer), left);
    }
    for (LocalDate day : calendar.days()) {
      wanted.add(day, room(day) > 0 && isWanted(unused -> Part.OTHER) ? room(day) : 0);
    }
    return wanted;
  }

  /** Seconds from noon, and less than that for commits, whose day is certain. */
  private static long doubt(Contribution contribution) {
    LocalTime time = contribution.time();
    return time == null ? -1 : Duration.between(LocalTime.NOON, time).abs().toSeconds();
  }

  /** Gives how many of them the day had no room for. */
  private int put(Contribution contribution, LocalDate day, int count) {
    int fitting = Math.min(count, room(day));
    if (fitting <= 0) {
      return count;
    }
    placed.add(day, fitting);
    if (isWanted(each -> partOf(contribution, each).name())) {
      Part part = key == null ? part(null, null) : partOf(contribution, key);
      wanted.add(day, part.name(), fitting);
      wanted.declare(part.name(), part.color());
    }
    return count - fitting;
  }

  private int room(LocalDate day) {
    return (int) calendar.count(day).minus(placed.count(day)).whole();
  }

  /** Every key is asked, so that the filter sees all the values there are. */
  private boolean isWanted(Function<Key, String> valueOf) {
    boolean isWanted = true;
    for (Key each : KEYS) {
      isWanted &= filter.on(each.word()).test(valueOf.apply(each));
    }
    return isWanted;
  }

  private static Part partOf(Contribution contribution, Key key) {
    Contribution.Repository repository = contribution.repository();
    Contribution.Language language = repository.primaryLanguage();
    return switch (key) {
      case KIND -> part(contribution.kind().words, null);
      case REPO -> part(repository.isPrivate() ? PRIVATE : repository.nameWithOwner(), null);
      case LANGUAGE ->
          language == null ? part(null, null) : part(language.name(), language.color());
      case SOURCE, AUTHOR, FOLDER ->
          throw new IllegalArgumentException("GitHub has no parts by " + key);
    };
  }

  private static Part part(@Nullable String name, @Nullable String color) {
    Integer rgb = color != null && color.matches("#\\p{XDigit}{6}") ? Integer.decode(color) : null;
    return new Part(requireNonNullElse(name, Part.OTHER), Amount.ZERO, rgb);
  }
}
