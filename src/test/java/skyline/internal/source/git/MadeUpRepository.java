package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import skyline.internal.source.Run;

/** Writes commits into a new repository. Each is committed years after it was authored. */
final class MadeUpRepository {
  final Path folder;
  private int commits;
  private ObjectId tree = Constants.EMPTY_TREE_ID;

  MadeUpRepository(Path folder) throws IOException {
    this.folder = folder;
    Files.createDirectories(folder.resolve(".git/objects"));
    Files.createDirectories(folder.resolve(".git/refs"));
    Files.writeString(folder.resolve(".git/HEAD"), "ref: refs/heads/main\n");
    Files.writeString(folder.resolve(".git/config"), "[core]\nbare = false\n");
  }

  /** By "ann", on 12 March 2024. */
  ObjectId commit(String branch, String message, ObjectId... parents) throws IOException {
    return commit(
        "heads/" + branch, "ann <ann@example.com>", "2024-03-12T10:00Z", message, parents);
  }

  /** The author is written as in "ann &lt;ann@example.com&gt;". */
  ObjectId commit(String ref, String author, String when, String message, ObjectId... parents)
      throws IOException {
    OffsetDateTime time = OffsetDateTime.parse(when);
    String[] nameAndEmail = author.split(" ?[<>]", -1);
    CommitBuilder commit = new CommitBuilder();
    commit.setTreeId(tree);
    commit.setParentIds(parents);
    commit.setMessage(message);
    commit.setAuthor(
        new PersonIdent(nameAndEmail[0], nameAndEmail[1], time.toInstant(), time.getOffset()));
    commit.setCommitter(
        new PersonIdent(
            "committer",
            "c@example.com",
            Run.CLOCK.instant().plusSeconds(commits++),
            ZoneOffset.UTC));
    return write(ref, commit.build());
  }

  /** Later commits hold one file, in that folder. */
  MadeUpRepository tracking(String name) throws IOException {
    TreeFormatter inner = new TreeFormatter();
    inner.append("file", FileMode.REGULAR_FILE, insert(Constants.OBJ_BLOB, new byte[0]));
    TreeFormatter outer = new TreeFormatter();
    outer.append(name, FileMode.TREE, insert(Constants.OBJ_TREE, inner.toByteArray()));
    tree = insert(Constants.OBJ_TREE, outer.toByteArray());
    return this;
  }

  private ObjectId insert(int type, byte[] content) throws IOException {
    return ReadOnlySystem.during(
        () -> {
          try (Repository repository =
                  new FileRepositoryBuilder().setWorkTree(folder.toFile()).build();
              ObjectInserter inserter = repository.newObjectInserter()) {
            return inserter.insert(type, content);
          }
        });
  }

  ObjectId write(String ref, byte[] commit) throws IOException {
    ObjectId id = insert(Constants.OBJ_COMMIT, commit);
    Path file = folder.resolve(".git/refs/" + ref);
    Files.createDirectories(file.getParent());
    Files.writeString(file, id.name() + "\n");
    return id;
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}
