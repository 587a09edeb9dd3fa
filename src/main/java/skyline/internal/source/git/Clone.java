package skyline.internal.source.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import skyline.internal.source.contract.SourceRequest;

/**
 * What one repository on disk holds.
 *
 * @param place its working folder, a bare repository's own, or its address
 * @param brokenRefs those that name no commit, so that their commits may be missing
 */
record Clone(String name, String place, History history, List<String> brokenRefs) {

  static Clone read(Path root, AuthorFilter filter, SourceRequest request) throws IOException {
    return Repositories.with(
        root,
        repository -> {
          Path own =
              (repository.isBare() ? repository.getDirectory() : repository.getWorkTree()).toPath();
          Mailmap mailmap = Mailmaps.of(repository, own, request.policy());
          History history = new History(filter, mailmap, request);
          history.read(repository);
          Path real = own.toRealPath();
          return new Clone(nameOf(real), real.toString(), history, Refs.broken(repository));
        });
  }

  static Clone fetch(Remote remote, AuthorFilter filter, SourceRequest request) throws IOException {
    Clone copy = new RemoteCache(remote, request).read(root -> read(root, filter, request));
    return new Clone(remote.name(), remote.shown(), copy.history, copy.brokenRefs);
  }

  /** A bare repository called ".git" or ".bare" is known by the folder around it. */
  private static String nameOf(Path root) {
    File folder = root.toFile();
    boolean isNameless = folder.getName().equals(".git") || folder.getName().equals(".bare");
    return (isNameless ? folder.getParentFile() : folder)
        .getName()
        .replaceFirst("(?<=.)\\.git$", "");
  }
}
