package skyline.internal.source.git;

import java.nio.file.Path;

/** Where some of a query's commits are. */
sealed interface Origin {
  /** The same for every spelling of it. */
  Object identity();

  /** A repository's folder, or one that holds several. */
  record OnDisk(Path typed, Object identity) implements Origin {}

  /** A repository that is fetched. */
  record Fetched(Remote remote) implements Origin {
    @Override
    public Object identity() {
      return remote.identity();
    }
  }
}
