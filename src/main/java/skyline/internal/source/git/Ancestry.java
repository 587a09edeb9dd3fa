package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.revwalk.RevCommit;

/** A repository's commit graph, which tells alike commits in a row from copies side by side. */
final class Ancestry {
  private final Map<RevCommit, Node> nodes = new HashMap<>();
  private boolean isLinked;
  private int searches;

  private static final class Node {
    final List<Node> parents = new ArrayList<>(1);
    final long authored;

    /** The latest author's time here or in any ancestor. */
    long newest;

    /** Greater than every ancestor's; zero until it is known. */
    int generation;

    /** The last search that came here. */
    int visitedIn;

    /** In that search, the most of its commits on one line that ends here. */
    int onLine;

    Node(long authored) {
      this.authored = authored;
      newest = authored;
    }
  }

  /** Every commit is added before any question is asked. */
  void add(RevCommit commit, long authorSeconds) {
    nodes.put(commit, new Node(authorSeconds));
  }

  /** The most of these commits, which share an author's time, that descend one from another. */
  int mostOnOneLine(List<RevCommit> commits) {
    if (commits.size() == 1) {
      return 1;
    }
    link();
    List<Node> region = regionOf(commits.stream().map(this::nodeOf).toList());
    region.sort(Comparator.comparingInt(node -> node.generation));
    int most = 0;
    for (Node node : region) {
      int below = 0;
      for (Node parent : node.parents) {
        below = Math.max(below, parent.visitedIn == searches ? parent.onLine : 0);
      }
      node.onLine += below;
      most = Math.max(most, node.onLine);
    }
    return most;
  }

  /** The members, and those of their ancestors that could lie between two of them. */
  private List<Node> regionOf(List<Node> members) {
    searches++;
    long authored = members.get(0).authored;
    int lowest = Integer.MAX_VALUE;
    for (Node member : members) {
      member.visitedIn = searches;
      member.onLine = 1;
      lowest = Math.min(lowest, member.generation);
    }
    List<Node> region = new ArrayList<>(members);
    for (int i = 0; i < region.size(); i++) {
      for (Node parent : region.get(i).parents) {
        if (parent.visitedIn != searches
            && parent.generation > lowest
            && parent.newest >= authored) {
          parent.visitedIn = searches;
          parent.onLine = 0;
          region.add(parent);
        }
      }
    }
    return region;
  }

  private Node nodeOf(RevCommit commit) {
    return requireNonNull(nodes.get(commit));
  }

  private void link() {
    if (isLinked) {
      return;
    }
    isLinked = true;
    nodes.forEach(
        (commit, node) -> {
          for (RevCommit parent : commit.getParents()) {
            node.parents.add(nodeOf(parent));
          }
        });
    // A stack of its own, since a history can be a million commits deep.
    Deque<Node> pending = new ArrayDeque<>(nodes.values());
    while (!pending.isEmpty()) {
      Node node = pending.getFirst();
      int size = pending.size();
      for (Node parent : node.parents) {
        if (parent.generation == 0) {
          pending.addFirst(parent);
        }
      }
      if (pending.size() == size) {
        pending.removeFirst();
        node.generation = 1;
        for (Node parent : node.parents) {
          node.generation = Math.max(node.generation, parent.generation + 1);
          node.newest = Math.max(node.newest, parent.newest);
        }
      }
    }
  }
}
