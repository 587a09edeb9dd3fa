package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * A repository's commit graph, which tells alike commits in a row from copies side by side.
 *
 * <p>A search from each copy through all of history would take quadratic time. So the commits are
 * numbered twice, parents first, going through the branches forwards and then backwards. An
 * ancestor has the lower number both times, which a commit on another branch seldom has.
 */
final class Ancestry {
  private static final int FORWARDS = 0;
  private static final int BACKWARDS = 1;
  private static final Comparator<GraphNode> PARENTS_FIRST =
      Comparator.comparingInt(node -> node.numbers[FORWARDS]);

  private final Map<RevCommit, GraphNode> nodes = new LinkedHashMap<>();
  private int searches;

  private static final class GraphNode {
    final List<GraphNode> parents = new ArrayList<>(1);
    final int[] numbers = new int[2];
    final long authored;
    boolean hasChild;

    /** The latest author's time here or in any ancestor. */
    long newest;

    /** The last search that came here. */
    int visitedIn;

    /** In that search, the most of its commits on one line that ends here. */
    int onLine;

    GraphNode(long authored) {
      this.authored = authored;
      newest = authored;
    }

    boolean mayDescendFrom(GraphNode other) {
      return numbers[FORWARDS] > other.numbers[FORWARDS]
          && numbers[BACKWARDS] > other.numbers[BACKWARDS]
          && newest >= other.authored;
    }
  }

  /** Every commit is added before the first search. */
  void add(RevCommit commit, long authorSeconds) {
    nodes.put(commit, new GraphNode(authorSeconds));
  }

  /** The most of these commits that descend one from another. */
  int mostOnOneLine(List<RevCommit> commits) {
    if (commits.size() == 1) {
      return 1;
    }
    if (searches++ == 0) {
      link();
    }
    List<GraphNode> region =
        regionOf(commits.stream().map(this::nodeOf).sorted(PARENTS_FIRST).toList());
    region.sort(PARENTS_FIRST);
    int most = 0;
    for (GraphNode node : region) {
      int below = 0;
      for (GraphNode parent : node.parents) {
        below = Math.max(below, parent.visitedIn == searches ? parent.onLine : 0);
      }
      node.onLine += below;
      most = Math.max(most, node.onLine);
    }
    return most;
  }

  /** The members, and those of their ancestors that could lie between two of them. */
  private List<GraphNode> regionOf(List<GraphNode> members) {
    for (GraphNode member : members) {
      member.visitedIn = searches;
      member.onLine = 1;
    }
    List<GraphNode> region = new ArrayList<>(members);
    for (int i = 0; i < region.size(); i++) {
      for (GraphNode parent : region.get(i).parents) {
        if (parent.visitedIn != searches && members.stream().anyMatch(parent::mayDescendFrom)) {
          parent.visitedIn = searches;
          parent.onLine = 0;
          region.add(parent);
        }
      }
    }
    return region;
  }

  private GraphNode nodeOf(RevCommit commit) {
    return requireNonNull(nodes.get(commit));
  }

  private void link() {
    nodes.forEach(
        (commit, node) -> {
          for (RevCommit parent : commit.getParents()) {
            node.parents.add(nodeOf(parent));
            nodeOf(parent).hasChild = true;
          }
        });
    List<GraphNode> tips = new ArrayList<>(nodes.values());
    tips.removeIf(node -> node.hasChild);
    number(tips, FORWARDS);
    Collections.reverse(tips);
    nodes.values().forEach(node -> Collections.reverse(node.parents));
    number(tips, BACKWARDS);
  }

  /** Depth first, on a stack of its own, since a history can be a million commits deep. */
  private static void number(List<GraphNode> tips, int direction) {
    Deque<GraphNode> pending = new ArrayDeque<>(tips);
    int count = 0;
    while (!pending.isEmpty()) {
      GraphNode node = pending.getFirst();
      int size = pending.size();
      for (GraphNode parent : node.parents) {
        node.newest = Math.max(node.newest, parent.newest);
        if (parent.numbers[direction] == 0) {
          pending.addFirst(parent);
        }
      }
      if (pending.size() == size && pending.removeFirst().numbers[direction] == 0) {
        node.numbers[direction] = ++count;
      }
    }
  }
}
