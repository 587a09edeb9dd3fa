package skyline.internal.source.forge.github.parts;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.forge.github.parts.Contribution.Category;
import skyline.internal.source.forge.github.parts.Contribution.Repository;
import skyline.internal.source.text.Unreadable;

/** The reply to {@link ContributionLists}'s query. GraphQL may put null anywhere in it. */
record ListsReply(@Nullable Data data, @Nullable List<Fault> errors) {
  record Fault(@Nullable String type) {}

  record Data(@Nullable User user) {}

  record User(@Nullable Lists contributionsCollection) {}

  record Lists(
      int totalCommitContributions,
      @Nullable List<@Nullable Commits> commits,
      @Nullable Page pullRequests,
      @Nullable Page reviews,
      @Nullable Page issues,
      @Nullable Page repositories) {
    /** For any kind but commits, which come by repository. */
    Page page(Category kind) throws Unreadable {
      return required(
          switch (kind) {
            case PULL_REQUESTS -> pullRequests;
            case REVIEWS -> reviews;
            case ISSUES -> issues;
            case REPOSITORIES -> repositories;
            case COMMITS -> throw new IllegalArgumentException("commits have no one page");
          });
    }
  }

  record Commits(@Nullable Repository repository, @Nullable Page contributions) {}

  record Page(int totalCount, @Nullable PageInfo pageInfo, @Nullable List<@Nullable Node> nodes) {}

  record PageInfo(boolean hasNextPage, @Nullable String endCursor) {}

  /** An issue's or a pull request's repository is in its {@code subject}. */
  record Node(
      @Nullable String occurredAt,
      int commitCount,
      @Nullable Repository repository,
      @Nullable Subject subject) {}

  record Subject(@Nullable Repository repository) {}

  static ListsReply parse(byte[] body) throws IOException {
    try {
      return required(JSON.std.beanFrom(ListsReply.class, body));
    } catch (JsonProcessingException e) {
      throw new Unreadable("its JSON is broken, cut short or of another shape");
    }
  }

  /** Null if the query failed. Entries that the token may not see are null, and no failure. */
  @Nullable Lists lists() {
    boolean failed = errors != null && !isForbidden();
    return failed || data == null || data.user() == null
        ? null
        : data.user().contributionsCollection();
  }

  boolean isForbidden() {
    return errors != null && errors.stream().allMatch(fault -> "FORBIDDEN".equals(fault.type()));
  }

  static <T> T required(@Nullable T value) throws Unreadable {
    if (value == null) {
      throw new Unreadable("a list of contributions is missing from it");
    }
    return value;
  }
}
