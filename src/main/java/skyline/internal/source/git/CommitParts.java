package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Part;
import skyline.internal.language.Language;
import skyline.internal.source.contract.Key;

/** Gives commits their language or folder, from the files that they changed. For one thread. */
final class CommitParts {

  private final TreeChanges changes;
  private final @Nullable FileLanguages languages;
  private final List<Votes> votes = new ArrayList<>();
  private final Map<List<String>, List<String>> seen = new HashMap<>();

  /** The files of one commit, counted by their part for one key. */
  private record Votes(int depth, Map<String, Integer> strong, Map<String, Integer> weak) {
    /** Weak votes decide only where there are no others. Of equals, the first by name wins. */
    String takeWinner() {
      String winner = Part.OTHER;
      int most = 0;
      for (Map.Entry<String, Integer> part : (strong.isEmpty() ? weak : strong).entrySet()) {
        int order = part.getKey().compareToIgnoreCase(winner);
        order = order == 0 ? part.getKey().compareTo(winner) : order;
        if (part.getValue() > most || (part.getValue() == most && order < 0)) {
          winner = part.getKey();
          most = part.getValue();
        }
      }
      strong.clear();
      weak.clear();
      return winner;
    }
  }

  /** The languages are needed only where one of the keys is "language". */
  CommitParts(List<String> keys, ObjectReader reader, @Nullable FileLanguages languages) {

    this.languages = languages;
    changes = new TreeChanges(reader);
    for (String key : keys) {
      int depth = Key.named(key) == Key.FOLDER ? Key.depthOf(key) : 0;
      votes.add(new Votes(depth, new HashMap<>(), new HashMap<>()));
    }
  }

  /** Its part for each of the keys. The commit and its parents have been parsed. */
  List<String> of(RevCommit commit) throws IOException {
    ObjectId before = commit.getParentCount() == 0 ? null : commit.getParent(0).getTree();
    changes.between(before, commit.getTree(), this::count);
    List<String> parts = new ArrayList<>(votes.size());
    votes.forEach(each -> parts.add(each.takeWinner()));
    return seen.computeIfAbsent(parts, List::copyOf);
  }

  private void count(String folder, String name) throws IOException {
    for (Votes each : votes) {
      if (each.depth == 0) {
        Language language = requireNonNull(languages).of(folder, name).orElse(null);
        if (language != null) {
          (language.isCode() ? each.strong : each.weak).merge(language.name(), 1, Integer::sum);
        }
      } else if (!folder.isEmpty()) {
        each.strong.merge(shortened(folder, each.depth), 1, Integer::sum);
      }
    }
  }

  /** A folder that is called "other" keeps its slash, to differ from the remainder. */
  private static String shortened(String folder, int depth) {
    int end = 0;
    for (int level = 0; level < depth && end < folder.length(); level++) {
      end = folder.indexOf('/', end) + 1;
    }
    String name = folder.substring(0, end - 1);
    return name.equalsIgnoreCase(Part.OTHER) ? name + "/" : name;
  }
}
