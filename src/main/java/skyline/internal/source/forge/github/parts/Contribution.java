package skyline.internal.source.forge.github.parts;

import java.time.LocalDate;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/**
 * One entry of GitHub's lists: an issue, say, or a day's commits to one repository.
 *
 * @param time in UTC; null for commits, whose day is the calendar's own
 */
public record Contribution(
    Category kind, LocalDate day, @Nullable LocalTime time, int count, Repository repository) {
  enum Category {
    COMMITS("commits"),
    PULL_REQUESTS("pull requests"),
    REVIEWS("reviews"),
    ISSUES("issues"),
    REPOSITORIES("repositories");

    final String words;

    Category(String words) {
      this.words = words;
    }
  }

  /** Its fields have the API's names, and it is read straight from a reply. */
  record Repository(
      @Nullable String nameWithOwner, boolean isPrivate, @Nullable Language primaryLanguage) {}

  /** The colour is written as in "#b07219". */
  record Language(@Nullable String name, @Nullable String color) {}
}
