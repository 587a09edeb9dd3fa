package skyline.source.git;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lets through the commits of the authors asked for, or everyone's if none were. */
final class AuthorFilter {
  private final List<String> authors;
  private final Mailmap mailmap;
  private final Set<String> unmatched;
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
    return !matching.isEmpty();
  }

  Set<String> unmatched() {
    return unmatched;
  }
}
