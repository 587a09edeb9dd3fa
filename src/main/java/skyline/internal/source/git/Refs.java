package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.eclipse.jgit.internal.storage.commitgraph.CommitGraph;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/** Where a repository's history begins, and what git would read in place of which commit. */
final class Refs {
  /** Stashes and notes are commits too, but they are not work. */
  private static final String[] OF_WORK = {
    Constants.R_HEADS, Constants.R_REMOTES, Constants.R_TAGS
  };

  private static final String REPLACEMENTS = "refs/replace/";

  /** As in git. */
  private static final int MOST_REPLACEMENTS_IN_A_ROW = 5;

  private Refs() {}

  static List<ObjectId> tips(Repository repository) throws IOException {
    List<Ref> refs = new ArrayList<>(repository.getRefDatabase().getRefsByPrefix(OF_WORK));
    Ref head = repository.exactRef(Constants.HEAD);
    if (head == null) {
      throw new IOException(Repositories.DAMAGED + " (HEAD cannot be read)");
    }
    refs.add(head);
    return refs.stream().filter(ref -> ref.getObjectId() != null).map(Ref::getObjectId).toList();
  }

  /** By their short names. */
  static Map<String, ObjectId> tags(Repository repository) throws IOException {
    Map<String, ObjectId> tags = new HashMap<>();
    for (Ref ref : repository.getRefDatabase().getRefsByPrefix(Constants.R_TAGS)) {
      if (ref.getObjectId() != null) {
        tags.put(Repository.shortenRefName(ref.getName()), ref.getObjectId());
      }
    }
    return tags;
  }

  /** JGit passes over a ref whose file a crash has emptied, or falls back on its packed past. */
  static List<String> broken(Repository repository) throws IOException {
    Path store = repository.getCommonDirectory().toPath();
    List<String> broken = new ArrayList<>();
    for (String prefix : OF_WORK) {
      if (Files.isDirectory(store.resolve(prefix))) {
        for (File file : FileUtils.listFiles(store.resolve(prefix).toFile(), null, true)) {
          String name = store.relativize(file.toPath()).toString().replace(File.separatorChar, '/');
          if (Repository.isValidRefName(name)
              && !Files.readString(file.toPath(), ISO_8859_1)
                  .matches("(?s)ref:\\s*\\S.*|(?!0{40})\\p{XDigit}{40}(\\s.*)?")) {
            broken.add(name);
          }
        }
      }
    }
    Collections.sort(broken);
    return broken;
  }

  /** A reader that obeys {@code git replace}, which JGit's own does not. */
  static ObjectReader reader(Repository repository) throws IOException {
    Map<ObjectId, ObjectId> replaced = new HashMap<>();
    if (repository.getConfig().getBoolean("core", "useReplaceRefs", true)) {
      for (Ref ref : repository.getRefDatabase().getRefsByPrefix(REPLACEMENTS)) {
        String id = ref.getName().substring(REPLACEMENTS.length());
        if (ObjectId.isId(id) && ref.getObjectId() != null) {
          replaced.put(ObjectId.fromString(id), ref.getObjectId());
        }
      }
    }
    ObjectReader plain = repository.newObjectReader();
    return replaced.isEmpty() ? plain : replacing(plain, replaced);
  }

  private static ObjectReader replacing(ObjectReader plain, Map<ObjectId, ObjectId> replaced) {
    return new ObjectReader.Filter() {
      @Override
      protected ObjectReader delegate() {
        return plain;
      }

      @Override
      public ObjectLoader open(AnyObjectId id) throws IOException {
        return open(id, OBJ_ANY);
      }

      @Override
      public ObjectLoader open(AnyObjectId id, int type) throws IOException {
        ObjectId read = id.copy();
        for (int i = 0; i < MOST_REPLACEMENTS_IN_A_ROW; i++) {
          read = replaced.getOrDefault(read, read);
        }
        return plain.open(read, type);
      }

      /** The graph has each commit's own parents, not its replacement's. */
      @Override
      public Optional<CommitGraph> getCommitGraph() {
        return Optional.empty();
      }
    };
  }
}
