package skyline.internal.source.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.internal.JGitText;
import org.eclipse.jgit.internal.storage.dfs.DfsRepositoryDescription;
import org.eclipse.jgit.internal.storage.dfs.InMemoryRepository;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.FilterSpec;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.Transport;
import skyline.internal.source.contract.SourceRequest;

/** Brings a bare copy the objects of a remote's branches and tags, without file contents. */
final class RemoteFetch {
  private static final List<RefSpec> WANTED =
      List.of(new RefSpec("refs/heads/*:refs/heads/*"), new RefSpec("refs/tags/*:refs/tags/*"));

  private final Repository copy;
  private final RemoteTransport transports;
  private final SourceRequest request;
  private final String task;

  RemoteFetch(Remote remote, Repository copy, SourceRequest request) {
    this.copy = copy;
    this.request = request;
    transports = new RemoteTransport(remote);
    task = "Fetching " + remote.name();
  }

  /** Gives the refs that the copy should now have. */
  List<Ref> history() throws IOException {
    return fetchHistory(true);
  }

  private List<Ref> fetchHistory(boolean filters) throws IOException {
    try (Transport transport = transports.open(copy)) {
      transport.setFilterSpec(
          filters ? FilterSpec.fromFilterLine("blob:none") : FilterSpec.NO_FILTER);
      try (FetchConnection connection = transport.openFetch(WANTED, Constants.HEAD)) {
        List<Ref> refs = connection.getRefs().stream().filter(RemoteFetch::isWanted).toList();
        List<Ref> missing = new ArrayList<>();
        for (Ref ref : refs) {
          if (!copy.getObjectDatabase().has(ref.getObjectId())) {
            missing.add(ref);
          }
        }
        if (!missing.isEmpty()) {
          connection.fetch(new FetchProgress(task, request), missing, Set.of());
        }
        return refs;
      }
    } catch (TransportException e) {
      if (filters
          && String.valueOf(e.getMessage()).contains(JGitText.get().filterRequiresCapability)) {
        // This host can only send file contents too.
        return fetchHistory(false);
      }
      throw e;
    }
  }

  private static boolean isWanted(Ref ref) {
    String name = ref.getName();
    return ref.getObjectId() != null
        && (name.equals(Constants.HEAD)
            || (Repository.isValidRefName(name)
                && WANTED.stream().anyMatch(spec -> spec.matchSource(name))));
  }

  /**
   * The only files that are read. A host leaves out what the copy's commits imply, so it has none.
   */
  void settings() throws IOException {
    List<Ref> missing = new ArrayList<>();
    for (Map.Entry<String, ObjectId> file : HeadFiles.of(copy).entrySet()) {
      boolean isRead =
          file.getKey().equals(".mailmap")
              || FilenameUtils.getName(file.getKey()).equals(Constants.DOT_GIT_ATTRIBUTES);
      if (isRead && !copy.getObjectDatabase().has(file.getValue())) {
        missing.add(new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, file.getKey(), file.getValue()));
      }
    }
    if (missing.isEmpty()) {
      return;
    }
    try (Repository empty =
            new InMemoryRepository.Builder()
                .setRepositoryDescription(new DfsRepositoryDescription())
                .setFS(copy.getFS())
                .build();
        Transport transport = transports.open(empty);
        FetchConnection connection = transport.openFetch(List.of(new RefSpec(Constants.HEAD)));
        ObjectInserter inserter = copy.newObjectInserter()) {
      connection.fetch(NullProgressMonitor.INSTANCE, missing, Set.of());
      for (Ref file : missing) {
        inserter.insert(Constants.OBJ_BLOB, empty.open(file.getObjectId()).getCachedBytes());
      }
      inserter.flush();
    }
  }
}
