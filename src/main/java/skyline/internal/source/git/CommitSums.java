package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.SourceOptions.AUTHOR;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Authorship;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;

/** Adds up one folder's commits that the filter wants, in the parts that were asked for. */
final class CommitSums {
  private final SourceRequest request;
  private final @Nullable String by;
  private final List<String> changeKeys;
  private final Tally counts = new Tally();
  private final Map<LocalDate, Set<String>> people = new HashMap<>();
  private final Map<String, String> folded = new HashMap<>();
  private final List<Mark> tags = new ArrayList<>();
  private LocalDate start = LocalDate.MAX;

  CommitSums(SourceRequest request) {
    this.request = request;
    by = isOwnKey(request.by()) ? Spellings.folded(requireNonNull(request.by())) : null;
    changeKeys = PartFinder.keysOf(request);
  }

  /** Whether a repository can be split by that key. */
  static boolean isOwnKey(@Nullable String typed) {
    Key key = Key.named(typed);
    return key != null && key != Key.SOURCE && key != Key.KIND;
  }

  /** Where commits are chosen, a repository that has none of them gives no tags and no age. */
  void add(String repo, List<Ledger.Counted> commits, List<Mark> itsTags) {
    Map<String, Predicate<String>> conditions = new HashMap<>();
    ownKeys().forEach(key -> conditions.put(key, request.filter().on(key)));
    boolean isChosen = conditions.isEmpty() && !request.job().has(AUTHOR);
    for (Ledger.Counted commit : commits) {
      boolean isWanted = true;
      for (Map.Entry<String, Predicate<String>> condition : conditions.entrySet()) {
        // Each is asked, so that the filter hears of every value.
        String value = valueOf(condition.getKey(), commit, repo);
        isWanted &= value != null && condition.getValue().test(value);
      }
      if (isWanted) {
        counts.add(commit.day(), by == null ? null : valueOf(by, commit, repo), Amount.ONE);
        addPerson(commit);
        isChosen = true;
      }
    }
    if (isChosen) {
      tags.addAll(itsTags);
      commits.forEach(commit -> start = commit.day().isBefore(start) ? commit.day() : start);
    }
  }

  private void addPerson(Ledger.Counted commit) {
    if (!commit.isByBot()) {
      String name = folded.computeIfAbsent(commit.author(), Spellings::folded);
      people.computeIfAbsent(commit.day(), first -> new HashSet<>()).add(name);
    }
  }

  /** Null for a commit outside the period, whose changes were not read. */
  private @Nullable String valueOf(String key, Ledger.Counted commit, String repo) {
    int index = changeKeys.indexOf(key);
    if (index >= 0) {
      return commit.parts().isEmpty() ? null : commit.parts().get(index);
    }
    return key.equals(Key.REPO.word()) ? repo : commit.author();
  }

  private List<String> ownKeys() {
    return request.filter().keys().stream().filter(CommitSums::isOwnKey).toList();
  }

  Tally counts() {
    return counts;
  }

  SourceKeys keys() {
    return new SourceKeys(by, ownKeys(), List.of(), false);
  }

  /** The commits of chosen authors are those people's work, and no project. */
  Details details() {
    boolean isOfChosen =
        request.job().has(AUTHOR) || request.filter().keys().contains(Key.AUTHOR.word());
    LocalDate projectStart = isOfChosen || start.equals(LocalDate.MAX) ? null : start;
    return new Details(List.of(), tags, new Authorship(projectStart, people), null);
  }
}
