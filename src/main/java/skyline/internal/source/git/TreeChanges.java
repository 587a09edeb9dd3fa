package skyline.internal.source.git;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.jspecify.annotations.Nullable;

/**
 * Lists the files in which a commit differs from its first parent. It reads trees alone, so a clone
 * without file contents will do, and a moved file is two changes.
 */
final class TreeChanges {
  private static final byte[] NO_TREE = {};
  private static final int KEPT_BYTES = 24 << 20;

  private final ObjectReader reader;

  /** A commit's old trees are its parent's new ones, which are asked for next. */
  private final Map<ObjectId, byte[]> recent = new LinkedHashMap<>();

  private int recentBytes;

  /** Hears of a file. Its folder is empty, or ends with a slash. */
  interface Listener {
    void changed(String folder, String name) throws IOException;
  }

  TreeChanges(ObjectReader reader) {
    this.reader = reader;
  }

  /** A first commit has no tree before it. */
  void between(@Nullable ObjectId before, ObjectId after, Listener listener) throws IOException {
    if (!after.equals(before)) {
      compare("", before, after, listener);
    }
  }

  private void compare(
      String folder, @Nullable ObjectId before, @Nullable ObjectId after, Listener listener)
      throws IOException {
    TreeCursor now = new TreeCursor(after == null ? NO_TREE : take(after));
    TreeCursor then = new TreeCursor(before == null ? NO_TREE : keep(before));
    while (now.skipSame(then)) {
      int order = then.compareTo(now);
      TreeCursor entry = order < 0 ? then : now;
      if (entry.isFolder()) {
        String inner = folder + entry.name() + "/";
        compare(inner, order <= 0 ? then.id() : null, order >= 0 ? now.id() : null, listener);
      } else {
        listener.changed(folder, entry.name());
      }
      if (order <= 0) {
        then.next();
      }
      if (order >= 0) {
        now.next();
      }
    }
  }

  private byte[] take(ObjectId tree) throws IOException {
    byte[] bytes = recent.remove(tree);
    if (bytes == null) {
      // Git need not store the empty tree.
      return tree.equals(Constants.EMPTY_TREE_ID)
          ? NO_TREE
          : reader.open(tree, Constants.OBJ_TREE).getCachedBytes(Integer.MAX_VALUE);
    }
    recentBytes -= bytes.length;
    return bytes;
  }

  private byte[] keep(ObjectId tree) throws IOException {
    byte[] bytes = take(tree);
    recent.put(tree, bytes);
    recentBytes += bytes.length;
    for (Iterator<byte[]> oldest = recent.values().iterator(); recentBytes > KEPT_BYTES; ) {
      recentBytes -= oldest.next().length;
      oldest.remove();
    }
    return bytes;
  }
}
