package skyline.internal.source.git;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.Wording;

/** Lets through the commits of the authors asked for, or everyone's if none were. */
final class AuthorFilter {
  private final List<String> authors;
  private final Mailmap mailmap;
  private final Set<String> unmatched;
  private final Map<String, String> nearMisses = new HashMap<>();
  private final Map<String, Boolean> verdicts = new HashMap<>();

  AuthorFilter(List<String> authors, Mailmap mailmap) {
    this.authors = authors;
    this.mailmap = mailmap;
    unmatched = new LinkedHashSet<>(authors);
  }

  boolean accepts(String name, String email) {
    return authors.isEmpty()
        || verdicts.computeIfAbsent(
            name + '\n' + email, unused -> isWanted(new Identity(name, email)));
  }

  private boolean isWanted(Identity written) {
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
    return !matching.isEmpty();
  }

  /** For each author who has no commit, words that say so and what to try. */
  List<String> misses() {
    return unmatched.stream()
        .map(author -> "no commit by " + Wording.quoted(author) + "; " + advice(author))
        .toList();
  }

  private String advice(String author) {
    String address = nearMisses.get(author);
    return "--author takes a whole name, a whole address or @domain"
        + (address == null ? "" : ", as in " + Wording.quoted(address));
  }
}
