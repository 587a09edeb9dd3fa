package skyline.internal.source.forge;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import mockwebserver3.MockResponse;
import okhttp3.Headers;

/** Answers the query for a window's lists of contributions, with GitHub's limits. */
public final class FakeLists {
  private static final Map<String, String> FIELD_BY_VARIABLE =
      Map.of(
          "pull_requests", "pullRequests",
          "reviews", "reviews",
          "issues", "issues",
          "repositories", "repositories");

  private record Work(String kind, String time, String repository, int count) {
    boolean isForbidden() {
      return repository.startsWith("saml");
    }
  }

  private final List<Work> work = new ArrayList<>();
  int pageSize = 100;

  /** Changes a reply's text on its way out. */
  UnaryOperator<String> tamper = reply -> reply;

  /**
   * A repository named "secret..." is private, "saml..." is forbidden, and one named "...-java" is
   * in Java.
   */
  public void add(String kind, String time, String repository, int count) {
    work.add(new Work(kind, time, repository, count));
  }

  MockResponse answer(String request) {
    try {
      Map<?, ?> asked = (Map<?, ?>) JSON.std.mapFrom(request).get("variables");
      Map<String, Object> lists = new HashMap<>();
      List<Work> commits = within(asked, "commits");
      lists.put("totalCommitContributions", commits.stream().mapToInt(Work::count).sum());
      if (Boolean.TRUE.equals(asked.get("commits"))) {
        if (!Boolean.TRUE.equals(asked.get("apart"))
            && commits.stream().anyMatch(Work::isForbidden)) {
          return FakeGitHub.error(
              "FORBIDDEN", "Resource protected by organization SAML enforcement.");
        }
        lists.put("commits", byRepository(commits));
      }
      FIELD_BY_VARIABLE.forEach(
          (kind, field) -> {
            if (Boolean.TRUE.equals(asked.get(kind))) {
              Object after = asked.get(kind + "_after");
              lists.put(
                  field,
                  page(within(asked, kind), after == null ? 0 : Integer.parseInt((String) after)));
            }
          });
      Object data = Map.of("user", Map.of("contributionsCollection", lists));
      return new MockResponse(
          200, Headers.of(), tamper.apply(JSON.std.asString(Map.of("data", data))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Work> within(Map<?, ?> asked, String kind) {
    return work.stream()
        .filter(one -> one.kind().equals(kind))
        .filter(one -> one.time().compareTo((String) asked.get("from")) >= 0)
        .filter(one -> one.time().compareTo((String) asked.get("to")) <= 0)
        .toList();
  }

  private List<Map<String, Object>> byRepository(List<Work> commits) {
    return commits.stream()
        .collect(Collectors.groupingBy(Work::repository, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .limit(100)
        .map(
            days ->
                Map.<String, Object>of(
                    "repository", repository(days.get(0)), "contributions", page(days, 0)))
        .toList();
  }

  private Map<String, Object> page(List<Work> all, int start) {
    int end = Math.min(all.size(), start + pageSize);
    return Map.of(
        "totalCount", all.size(),
        "pageInfo", Map.of("hasNextPage", end < all.size(), "endCursor", "" + end),
        "nodes", all.subList(start, end).stream().map(FakeLists::node).toList());
  }

  private static Map<String, Object> node(Work one) {
    return switch (one.kind()) {
      case "commits" ->
          one.isForbidden()
              ? null
              : Map.of(
                  "occurredAt",
                  one.time(),
                  "commitCount",
                  one.count(),
                  "repository",
                  repository(one));
      case "issues", "pull_requests" ->
          Map.of("occurredAt", one.time(), "subject", Map.of("repository", repository(one)));
      default -> Map.of("occurredAt", one.time(), "repository", repository(one));
    };
  }

  private static Map<String, Object> repository(Work one) {
    Map<String, Object> repository = new HashMap<>();
    repository.put("nameWithOwner", one.repository());
    repository.put("isPrivate", one.repository().startsWith("secret"));
    if (one.repository().endsWith("-java")) {
      repository.put("primaryLanguage", Map.of("name", "Java", "color", "#b07219"));
    }
    return repository;
  }
}
