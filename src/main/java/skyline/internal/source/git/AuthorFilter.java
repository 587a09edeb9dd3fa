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

  AuthorFilter(List<String> authors, boolean noBots) {
    this.authors = authors;
    this.noBots = noBots;
    unmatched = new LinkedHashSet<>(authors);
  }

  boolean namesAuthors() {
    return !authors.isEmpty();
  }

  /** The person's proper identity, if their commits are wanted. */
  Optional<Identity> admit(Identity written, Mailmap mailmap) {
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
    boolean isLeftOut = noBots && (written.isBot() || proper.isBot());
    return isLeftOut || (namesAuthors() && matching.isEmpty())
        ? Optional.empty()
        : Optional.of(proper);
  }

  boolean hasMisses() {
    return !unmatched.isEmpty();
  }

  /** For each author who has no commit, words that say so and what to try. */
  List<String> misses() {
    return unmatched.stream()
        .map(author -> "no commit by " + Wording.quoted(author) + "; " + advice(author))
        .toList();
  }

  private String advice(String author) {
    String address = nearMisses.get(author);
    return "`author` takes a whole name, a whole address or @domain"
        + (address == null ? "" : ", as in " + Wording.quoted(address));
  }
}
