package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.DayBoundary;

/**
 * A repository's commits by their authors' dates, each once however many branches hold it.
 *
 * @param misses a remark on each author asked for who has no commit
 */
record History(String name, Tally counts, List<String> misses, boolean isShallow) {
  static History read(Path folder, List<String> authors, DayBoundary boundary) throws IOException {
    ReadOnlySystem.install();
    FileRepositoryBuilder builder =
        new FileRepositoryBuilder().findGitDir(folder.toRealPath().toFile());
    if (builder.getGitDir() == null) {
      throw new IOException(
          "it is not in a git repository; give a repository's folder or a calendar file");
    }
    try (Repository repository = open(builder);
        RevWalk walk = new RevWalk(repository)) {
      if ("sha256".equals(repository.getConfig().getString("extensions", null, "objectformat"))) {
        throw new IOException("it uses SHA-256; save its dates with git log and give that file");
      }
      startAtEveryTip(repository, walk);
      AuthorFilter filter = new AuthorFilter(authors, mailmapOf(repository));
      Tally counts = new Tally();
      for (RevCommit commit = walk.next(); commit != null; commit = walk.next()) {
        PersonIdent author = commit.getAuthorIdent();
        if (author == null) {
          throw new IOException("the commit " + commit.name() + " has no author");
        }
        if (filter.accepts(author.getName(), author.getEmailAddress())) {
          counts.add(boundary.dayOf(author.getWhenAsInstant(), author.getZoneId()), 1);
        }
        commit.disposeBody();
      }
      boolean isShallow = !repository.getObjectDatabase().getShallowCommits().isEmpty();
      return new History(nameOf(repository), counts, filter.misses(), isShallow);
    } catch (MissingObjectException | CorruptObjectException e) {
      throw new IOException("it is damaged; run \"git fsck\" (" + e.getMessage() + ")", e);
    }
  }

  private static Repository open(FileRepositoryBuilder builder) throws IOException {
    try {
      return builder.setMustExist(true).build();
    } catch (IllegalArgumentException e) {
      throw new IOException("its config file is broken; \"git status\" names the line", e);
    }
  }

  /** Stashes and notes are commits too, but they are not work. */
  private static void startAtEveryTip(Repository repository, RevWalk walk) throws IOException {
    List<Ref> tips =
        new ArrayList<>(
            repository
                .getRefDatabase()
                .getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES, Constants.R_TAGS));
    tips.addAll(repository.getRefDatabase().exactRef(new String[] {Constants.HEAD}).values());
    for (Ref tip : tips) {
      if (tip.getObjectId() != null
          && walk.peel(walk.parseAny(tip.getObjectId())) instanceof RevCommit commit) {
        walk.markStart(commit);
      }
    }
  }

  private static Mailmap mailmapOf(Repository repository) throws IOException {
    byte[] text = {};
    if (repository.isBare()) {
      ObjectId blob = repository.resolve("HEAD:.mailmap");
      text = blob == null ? text : repository.open(blob).getCachedBytes();
    } else {
      Path file = repository.getWorkTree().toPath().resolve(".mailmap");
      text = Files.isRegularFile(file) ? Files.readAllBytes(file) : text;
    }
    return new Mailmap(new String(text, UTF_8));
  }

  private static String nameOf(Repository repository) {
    File root = repository.isBare() ? repository.getDirectory() : repository.getWorkTree();
    return root.getName().replaceFirst("(?<=.)\\.git$", "");
  }
}
