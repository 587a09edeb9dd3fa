package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.SourceOptions.NO_MERGES;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Mark;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.git.AuthorFilter.Author;

/** One repository's commits, with the day on which and the person for whom each counts. */
final class History {
  private static final String CO_AUTHOR = "Co-authored-by";
  private static final Pattern NAME_AND_ADDRESS = Pattern.compile("([^<]*)<([^>]*)>");

  private final AuthorFilter filter;
  private final Mailmap mailmap;
  private final SourceRequest request;
  private final Map<Identity, Verdict> verdicts = new HashMap<>();

  private final DateRange period;

  /** The wanted commits of the period, which alone are worth reading the changes of. */
  private final List<RevCommit> drawn = new ArrayList<>();

  /** The wanted commits. */
  final Map<Fingerprint, Alike> wanted = new HashMap<>();

  /** All the commits, wanted or not. */
  final List<ObjectId> commits = new ArrayList<>();

  /** The parents that a shallow clone lacks, each with the last day that it can be from. */
  final Map<ObjectId, LocalDate> cuts = new HashMap<>();

  final List<Mark> tags = new ArrayList<>();

  /** It holds the identity so that all of an author's commits can share one. */
  private record Verdict(Identity written, Optional<Author> admitted) {}

  /**
   * What a commit has in common with its rebased and cherry-picked copies.
   *
   * @param author as written, since two clones may differ in their {@code .mailmap}
   * @param seconds the author's time
   */
  record Fingerprint(Identity author, long seconds, String subject) {}

  /**
   * The commits that have one fingerprint.
   *
   * @param person the author, or the co-author who was asked for
   * @param parts for each of them, copies included, its part for each key that goes by changes
   * @param distinct the most of them on one line of history, where none is another's copy
   */
  record Alike(LocalDate day, Author person, List<List<String>> parts, int distinct) {}

  History(AuthorFilter filter, Mailmap mailmap, SourceRequest request) {
    this.filter = filter;
    this.mailmap = mailmap;
    this.request = request;
    period = request.days().orElse(new DateRange(LocalDate.MIN, request.today()));
  }

  /** Reads the commits that the repository's refs lead to. */
  void read(Repository repository) throws IOException {
    List<ObjectId> tips = Refs.tips(repository);
    Map<Fingerprint, List<RevCommit>> groups = new HashMap<>();
    Ancestry ancestry = new Ancestry();
    try (ObjectReader reader = Refs.reader(repository);
        RevWalk walk = new RevWalk(reader)) {
      for (ObjectId tip : tips) {
        if (walk.peel(walk.parseAny(tip)) instanceof RevCommit commit) {
          walk.markStart(commit);
        }
      }
      for (Map.Entry<String, ObjectId> tag : Refs.tags(repository).entrySet()) {
        if (walk.peel(walk.parseAny(tag.getValue())) instanceof RevCommit commit) {
          tags.add(Mark.ofTag(dayOf(authorOf(commit)), tag.getKey()));
        }
      }
      for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
        request.cancellation().check();
        PersonIdent author = authorOf(commit);
        ancestry.add(commit, author.getWhenAsInstant().getEpochSecond());
        if (commit.getParentCount() < 2 || !request.job().get(NO_MERGES)) {
          addIfWanted(commit, author, groups);
        }
        commits.add(commit.copy());
        if (commit.getParentCount() == 0) {
          noteCuts(commit, author);
        }
        commit.disposeBody();
      }
    }
    Map<RevCommit, List<String>> parts = partsOfDrawn(repository);
    wanted.replaceAll(
        (print, first) -> {
          List<RevCommit> group = requireNonNull(groups.get(print));
          List<List<String>> each = new ArrayList<>(group.size());
          group.forEach(commit -> each.add(parts.getOrDefault(commit, List.of())));
          return new Alike(first.day(), first.person(), each, ancestry.mostOnOneLine(group));
        });
    drawn.clear();
  }

  private Map<RevCommit, List<String>> partsOfDrawn(Repository repository) throws IOException {
    List<String> keys = PartFinder.keysOf(request);
    Map<RevCommit, List<String>> parts = new HashMap<>();
    if (!keys.isEmpty() && !drawn.isEmpty()) {
      for (List<String> found : new PartFinder(repository, keys, request).of(drawn)) {
        parts.put(drawn.get(parts.size()), found);
      }
    }
    return parts;
  }

  private LocalDate dayOf(PersonIdent author) {
    return request.boundary().dayOf(author.getWhenAsInstant(), author.getZoneId());
  }

  /** JGit hides the parents at a shallow clone's edge, but the commit's text still names them. */
  private void noteCuts(RevCommit commit, PersonIdent author) {
    long newest = Math.max(commit.getCommitTime(), author.getWhenAsInstant().getEpochSecond());
    LocalDate day = request.boundary().dayOf(Instant.ofEpochSecond(newest), author.getZoneId());
    for (RevCommit parent : RevCommit.parse(commit.getRawBuffer()).getParents()) {
      cuts.merge(parent.copy(), day, (one, other) -> one.isAfter(other) ? one : other);
    }
  }

  private static PersonIdent authorOf(RevCommit commit) throws IOException {
    PersonIdent author = commit.getAuthorIdent();
    if (author == null) {
      throw new IOException("the commit " + commit.name() + " has no author");
    }
    return author;
  }

  private void addIfWanted(
      RevCommit commit, PersonIdent author, Map<Fingerprint, List<RevCommit>> groups) {
    Verdict verdict = verdictOn(new Identity(author.getName(), author.getEmailAddress()));
    boolean needsTrailers =
        filter.namesAuthors() && (verdict.admitted().isEmpty() || filter.hasMisses());
    Optional<Author> coAuthor = needsTrailers ? coAuthorOf(commit) : Optional.empty();
    Optional<Author> person = verdict.admitted().or(() -> coAuthor);
    if (person.isPresent()) {
      long seconds = author.getWhenAsInstant().getEpochSecond();
      LocalDate day = dayOf(author);
      Fingerprint print =
          new Fingerprint(verdict.written(), seconds, commit.getShortMessage().strip());
      wanted.putIfAbsent(print, new Alike(day, person.get(), List.of(), 1));
      if (period.contains(day)) {
        drawn.add(commit);
      }
      groups.computeIfAbsent(print, unused -> new ArrayList<>(1)).add(commit);
    }
  }

  /** The first who is wanted. All are looked at, so that none is said to have no commit. */
  private Optional<Author> coAuthorOf(RevCommit commit) {
    Optional<Author> first = Optional.empty();
    for (String trailer : commit.getFooterLines(CO_AUTHOR)) {
      Matcher person = NAME_AND_ADDRESS.matcher(trailer);
      if (person.lookingAt()) {
        Verdict verdict = verdictOn(new Identity(person.group(1), person.group(2)));
        first = first.or(verdict::admitted);
      }
    }
    return first;
  }

  private Verdict verdictOn(Identity written) {
    return verdicts.computeIfAbsent(
        written, unused -> new Verdict(written, filter.admit(written, mailmap)));
  }
}
