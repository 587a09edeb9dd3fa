package skyline.internal.source.git;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import skyline.internal.calendar.Wording;

/** Lets through the authors asked for, or everyone if none were. It serves many repositories. */
final class AuthorFilter {
  private final List<String> authors;
  private final boolean noBots;
  private final Set<String> unmatched;
  private final Map<String, String> nearMisses = new HashMap<>();

  /** Someone whose commits are wanted. A bot is one whatever {@code .mailmap} calls it. */
  record Author(Identity proper, boolean isBot) {}

  AuthorFilter(List<String> authors, boolean noBots) {
    this.authors = authors;
    this.noBots = noBots;
    unmatched = new LinkedHashSet<>(authors);
  }

  boolean namesAuthors() {
    return !authors.isEmpty();
  }

  Optional<Author> admit(Identity written, Mailmap mailmap) {
    Identity proper = mailmap.resolve(written);
    List<String> matching =
        authors.stream()
            .filter(author -> written.isCalled(author) || proper.isCalled(author))
            .toList();
    matching.forEach(unmatched::remove);
    for (String author : unmatched) {
      if (written.resembles(author) || proper.resembles(author)) {
        nearMisses.putIfAbsent(author, proper.email());
      }
    }
    boolean isBot = written.isBot() || proper.isBot();
    boolean isAsked = !namesAuthors() || !matching.isEmpty();
    return isAsked && !(noBots && isBot)
        ? Optional.of(new Author(proper, isBot))
        : Optional.empty();
  }

  boolean hasMisses() {
    return !unmatched.isEmpty();
  }

  /** For each author who has no commit, words that say so and what to try. */
  List<String> misses() {
    return unmatched.stream().map(this::miss).toList();
  }

  private String miss(String author) {
    String address = nearMisses.get(author);
    return ("no commit by " + Wording.quoted(author))
        + "; `author` takes a whole name, a whole address or @domain"
        + (address == null ? "" : ", as in " + Wording.quoted(address));
  }
}
