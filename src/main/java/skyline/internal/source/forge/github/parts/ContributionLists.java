package skyline.internal.source.forge.github.parts;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.source.forge.github.parts.ListsReply.required;

import java.io.IOException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.forge.github.api.Fetcher;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.QueryRange;
import skyline.internal.source.forge.github.parts.Contribution.Category;
import skyline.internal.source.forge.github.parts.Contribution.Repository;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Unreadable;

/** Fetches what a user's contributions were: their kinds and repositories, window by window. */
public final class ContributionLists {
  /** A list is asked for while its kind's variable is true, from its kind's cursor. */
  private static final String QUERY =
      """
      query($login: String!, $from: DateTime!, $to: DateTime!, $commits: Boolean!,
          $pull_requests: Boolean!, $reviews: Boolean!, $issues: Boolean!, $repositories: Boolean!,
          $pull_requests_after: String, $reviews_after: String, $issues_after: String,
          $repositories_after: String, $apart: Boolean!) {
        user(login: $login) { contributionsCollection(from: $from, to: $to) {
          totalCommitContributions
          commits: commitContributionsByRepository(maxRepositories: 100) @include(if: $commits) {
            ... on CommitContributionsByRepository @skip(if: $apart) { REPOSITORY }
            contributions(first: 100) {
              pageInfo { hasNextPage }
              nodes {
                occurredAt commitCount
                ... on CreatedCommitContribution @include(if: $apart) { REPOSITORY }
              }
            }
          }
          pullRequests: pullRequestContributions(first: 100, after: $pull_requests_after)
              @include(if: $pull_requests) {
            PAGE nodes { occurredAt subject: pullRequest { REPOSITORY } }
          }
          reviews: pullRequestReviewContributions(first: 100, after: $reviews_after)
              @include(if: $reviews) {
            PAGE nodes { occurredAt REPOSITORY }
          }
          issues: issueContributions(first: 100, after: $issues_after) @include(if: $issues) {
            PAGE nodes { occurredAt subject: issue { REPOSITORY } }
          }
          repositories: repositoryContributions(first: 100, after: $repositories_after)
              @include(if: $repositories) {
            PAGE nodes { occurredAt REPOSITORY }
          }
        } }
      }"""
          .replace(
              "REPOSITORY", "repository { nameWithOwner isPrivate primaryLanguage { name color } }")
          .replace("PAGE", "totalCount pageInfo { hasNextPage endCursor }");

  /** No cursor leads past this many repositories, so a full list needs a smaller window. */
  private static final int MOST_REPOSITORIES = 100;

  /** A repository's commits take an entry a day, so a window's fit on one page of 100. */
  private static final int WINDOW_DAYS = 93;

  private static final int MOST_PAGES = 1000;

  private final GraphQlClient api;
  private final boolean keepsPrivate;
  private final List<Pages> fetched = new ArrayList<>();

  public ContributionLists(GraphQlClient api, boolean keepsPrivate) {
    this.api = api;
    this.keepsPrivate = keepsPrivate;
  }

  /** Empty unless {@link #fetch} has succeeded. */
  public List<Contribution> contributions() {
    return fetched.stream().flatMap(pages -> pages.contributions.stream()).toList();
  }

  /** How many more the lists were said to hold. */
  public long missing() {
    return fetched.stream().mapToLong(Pages::missing).sum();
  }

  /** Only the stretches in which the calendar has counts are asked for. */
  public void fetch(String login, Tally calendar, Fetcher fetcher) {
    TreeSet<LocalDate> active = new TreeSet<>(calendar.days());
    active.removeIf(day -> calendar.count(day).isZero());
    List<QueryRange> windows = new ArrayList<>();
    while (!active.isEmpty()) {
      // With a day's margin, since work near midnight can be listed on the day before or after.
      LocalDate first = active.first().minusDays(1);
      if (!windows.isEmpty() && windows.get(windows.size() - 1).range().contains(first)) {
        first = first.plusDays(1);
      }
      LocalDate last = first.plusDays(WINDOW_DAYS - 1);
      last = last.isAfter(active.last()) ? active.last().plusDays(1) : last;
      windows.add(new QueryRange(login, new DateRange(first, last)));
      active.headSet(last, true).clear();
    }
    fetcher.fetch("Fetching " + login + "'s parts", windows, this::fetch).forEach(fetched::addAll);
  }

  private List<Pages> fetch(QueryRange window) {
    Pages pages = new Pages(window);
    while (!pages.wanted.isEmpty()) {
      Optional<Boolean> fits =
          api.ask(QUERY, pages.variables(), window.mayBeTooMuchWork(), pages::add);
      if (!fits.orElse(false)) {
        return window.inHalves(this::fetch);
      }
    }
    return List.of(pages);
  }

  /** One window's lists, as far as they have been read. */
  private final class Pages {
    final Set<Category> wanted = EnumSet.allOf(Category.class);
    final List<Contribution> contributions = new ArrayList<>();
    private final QueryRange window;
    private final Map<Category, String> cursors = new EnumMap<>(Category.class);
    private final Set<String> cursorsSeen = new HashSet<>();

    /** Each list's stated total, less the entries read. */
    private final Map<Category, Long> unread = new EnumMap<>(Category.class);

    /**
     * Whether each day's commits name their repository. That is more to send, but the schema lets
     * only such an entry be null: otherwise one that the token may not see makes the whole reply
     * so.
     */
    private boolean apart;

    Pages(QueryRange window) {
      this.window = window;
    }

    Map<String, Object> variables() {
      Map<String, Object> variables = window.variables();
      variables.put("apart", apart);
      for (Category kind : Category.values()) {
        String name = kind.name().toLowerCase(Locale.ROOT);
        variables.put(name, wanted.contains(kind));
        if (cursors.containsKey(kind)) {
          variables.put(name + "_after", cursors.get(kind));
        }
      }
      return variables;
    }

    long missing() {
      return unread.values().stream().mapToLong(count -> Math.max(0, count)).sum();
    }

    /** False if the window has more commits than one reply can list, and can be made smaller. */
    boolean add(Reply reply) throws IOException {
      ListsReply answer = ListsReply.parse(reply.body());
      ListsReply.Lists lists = answer.lists();
      if (lists == null && answer.isForbidden() && !apart) {
        apart = true;
        return true;
      }
      if (lists == null) {
        api.checked(reply, window.login());
        throw new Unreadable("it lists no contributions");
      }
      if (wanted.remove(Category.COMMITS) && !addCommits(lists) && window.range().length() > 1) {
        return false;
      }
      for (Category kind : List.copyOf(wanted)) {
        addPage(kind, lists.page(kind));
      }
      return true;
    }

    /** False if there may be more. */
    private boolean addCommits(ListsReply.Lists lists) throws Unreadable {
      unread.put(Category.COMMITS, (long) lists.totalCommitContributions());
      List<ListsReply.@Nullable Commits> byRepository = required(lists.commits());
      boolean isWhole = byRepository.size() < MOST_REPOSITORIES;
      for (ListsReply.Commits commits : byRepository) {
        if (commits != null) {
          ListsReply.Page page = required(commits.contributions());
          isWhole &= !required(page.pageInfo()).hasNextPage();
          for (ListsReply.Node node : required(page.nodes())) {
            addNode(
                Category.COMMITS,
                node,
                apart && node != null ? node.repository() : commits.repository());
          }
        }
      }
      return isWhole;
    }

    private void addPage(Category kind, ListsReply.Page page) throws Unreadable {
      unread.putIfAbsent(kind, (long) page.totalCount());
      for (ListsReply.Node node : required(page.nodes())) {
        if (node != null) {
          addNode(
              kind, node, node.subject() == null ? node.repository() : node.subject().repository());
        }
      }
      ListsReply.PageInfo next = required(page.pageInfo());
      String cursor = next.endCursor();
      if (!next.hasNextPage()) {
        wanted.remove(kind);
      } else if (cursor != null
          && cursorsSeen.add(kind + cursor)
          && cursorsSeen.size() <= MOST_PAGES) {
        cursors.put(kind, cursor);
      } else {
        throw new Unreadable("its pages of " + kind.words + " lead to no end");
      }
    }

    private void addNode(
        Category kind, ListsReply.@Nullable Node node, @Nullable Repository repository)
        throws Unreadable {
      if (node == null || repository == null) {
        return;
      }
      OffsetDateTime written = timeOf(requireNonNullElse(node.occurredAt(), ""));
      OffsetDateTime utc = written.withOffsetSameInstant(ZoneOffset.UTC);
      // Commits bear their day's midnight in Pacific time, of which only the date means anything.
      Contribution contribution =
          kind == Category.COMMITS
              ? new Contribution(kind, written.toLocalDate(), null, node.commitCount(), repository)
              : new Contribution(kind, utc.toLocalDate(), utc.toLocalTime(), 1, repository);
      unread.merge(kind, (long) -contribution.count(), Long::sum);
      // Whatever lies outside the window is its neighbour's to list.
      if (window.range().contains(contribution.day())
          && (keepsPrivate || !repository.isPrivate())) {
        contributions.add(contribution);
      }
    }
  }

  private static OffsetDateTime timeOf(String text) throws Unreadable {
    try {
      return OffsetDateTime.parse(text);
    } catch (DateTimeParseException e) {
      throw new Unreadable(Wording.quoted(text) + " is not a time");
    }
  }
}
