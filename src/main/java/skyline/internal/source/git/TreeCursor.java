package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.util.Paths;

/**
 * A place among a tree's entries, each of which is "MODE NAME\0" and an id. JGit's own walk parses
 * and compares every entry, where nearly all are the same in two versions of a tree.
 */
final class TreeCursor {
  private final byte[] tree;
  private int start;

  TreeCursor(byte[] tree) {
    this.tree = tree;
  }

  /** Moves both past the entries that they share. False once both have ended. */
  boolean skipSame(TreeCursor other) {
    int same =
        Arrays.mismatch(tree, start, tree.length, other.tree, other.start, other.tree.length);
    if (same < 0) {
      return false;
    }
    int from = start;
    for (int end; start < tree.length && (end = end()) <= from + same; ) {
      start = end;
    }
    other.start += start - from;
    return true;
  }

  void next() {
    start = end();
  }

  /** In git's order, with a cursor that has ended last. */
  int compareTo(TreeCursor other) {
    if (start == tree.length || other.start == other.tree.length) {
      return start == tree.length ? 1 : -1;
    }
    return Paths.compare(
        tree,
        nameStart(),
        nameEnd(),
        mode(),
        other.tree,
        other.nameStart(),
        other.nameEnd(),
        other.mode());
  }

  boolean isFolder() {
    return tree[start] == '4' || tree[start] == '0';
  }

  String name() {
    return new String(tree, nameStart(), nameEnd() - nameStart(), UTF_8);
  }

  ObjectId id() {
    return ObjectId.fromRaw(tree, nameEnd() + 1);
  }

  private int mode() {
    return isFolder() ? FileMode.TYPE_TREE : FileMode.TYPE_FILE;
  }

  private int nameStart() {
    return find(' ') + 1;
  }

  private int nameEnd() {
    return find('\0');
  }

  private int end() {
    return nameEnd() + 1 + Constants.OBJECT_ID_LENGTH;
  }

  private int find(char wanted) {
    int at = start;
    while (tree[at] != wanted) {
      at++;
    }
    return at;
  }
}
