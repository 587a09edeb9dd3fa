package skyline.internal.source.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.SourceRequest;

/** Finds the parts of many commits, in a stretch of history for each processor. */
record PartFinder(Repository repository, List<String> keys, SourceRequest request) {
  private static final int LEAST_FOR_A_THREAD = 2000;
  private static final int MOST_THREADS = 4;

  /** The keys of the request that only a commit's changes can answer, folded. */
  static List<String> keysOf(SourceRequest request) {
    return request.keys().stream()
        .filter(key -> Key.named(key) == Key.LANGUAGE || Key.named(key) == Key.FOLDER)
        .toList();
  }

  /** Each commit's part for each key, in the order of the commits, which is newest first. */
  List<List<String>> of(List<RevCommit> commits) throws IOException {
    int most = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    int threads = Math.max(1, Math.min(most, commits.size() / LEAST_FOR_A_THREAD));
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      FileLanguages languages =
          keys.contains(Key.LANGUAGE.word())
              ? new FileLanguages(repository, request.reporter())
              : null;
      AtomicInteger done = new AtomicInteger();
      List<Callable<List<List<String>>>> stretches = new ArrayList<>();
      for (int i = 0; i < threads; i++) {
        List<RevCommit> stretch =
            commits.subList(i * commits.size() / threads, (i + 1) * commits.size() / threads);
        stretches.add(
            () -> ReadOnlySystem.during(() -> find(stretch, languages, done, commits.size())));
      }
      List<List<String>> parts = new ArrayList<>(commits.size());
      for (Future<List<List<String>>> stretch : pool.invokeAll(stretches)) {
        parts.addAll(stretch.get());
      }
      return parts;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException unchecked) {
        throw unchecked;
      }
      throw e.getCause() instanceof IOException fault ? explained(fault) : new IOException(e);
    } catch (MissingObjectException e) {
      throw explained(e);
    } finally {
      pool.shutdownNow();
    }
  }

  private List<List<String>> find(
      List<RevCommit> stretch, @Nullable FileLanguages languages, AtomicInteger done, int total)
      throws IOException {
    List<List<String>> found = new ArrayList<>(stretch.size());
    try (ObjectReader reader = Refs.reader(repository)) {
      CommitParts parts = new CommitParts(keys, reader, languages);
      for (RevCommit commit : stretch) {
        request.cancellation().check();
        found.add(parts.of(commit));
        int count = done.incrementAndGet();
        if (total > LEAST_FOR_A_THREAD && (count % LEAST_FOR_A_THREAD == 0 || count == total)) {
          request.reporter().progress("Reading changes", count, total);
        }
      }
    }
    return found;
  }

  private IOException explained(IOException fault) {
    StoredConfig config = repository.getConfig();
    boolean isPartial =
        config.getSubsections("remote").stream()
            .anyMatch(remote -> config.getBoolean("remote", remote, "promisor", false));
    return fault instanceof MissingObjectException && isPartial
        ? new IOException(
            "it is a partial clone without folders; run \"git fetch --refetch --filter=blob:none\"")
        : fault;
  }
}
