package skyline.internal.source.git;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** The files of a repository's current commit. */
final class HeadFiles {
  private HeadFiles() {}

  /** Their ids, by their paths; none if it has no commit. */
  static Map<String, ObjectId> of(Repository repository) throws IOException {
    Map<String, ObjectId> files = new HashMap<>();
    ObjectId head = repository.resolve(Constants.HEAD);
    ObjectId tree = head == null ? null : repository.parseCommit(head).getTree();
    if (tree != null && !tree.equals(Constants.EMPTY_TREE_ID)) {
      try (TreeWalk walk = new TreeWalk(repository)) {
        walk.addTree(tree);
        walk.setRecursive(true);
        while (walk.next()) {
          files.put(walk.getPathString(), walk.getObjectId(0));
        }
      }
    }
    return files;
  }
}
