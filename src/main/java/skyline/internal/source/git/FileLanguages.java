package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jgit.attributes.Attributes;
import org.eclipse.jgit.attributes.AttributesNode;
import org.eclipse.jgit.attributes.AttributesRule;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import skyline.internal.calendar.Wording;
import skyline.internal.language.Language;
import skyline.internal.language.Linguist;
import skyline.internal.language.Provenance;
import skyline.internal.report.Reporter;

/** Gives each of a repository's files its language, as its name and .gitattributes say. */
final class FileLanguages {
  private static final String HEADER = ".h";

  private final Repository repository;
  private final Reporter reporter;
  private final Map<String, ObjectId> head;
  private final Language ofHeaders;
  private final Map<String, List<AttributesRule>> rules = new HashMap<>();
  private final Map<String, Optional<Language>> known = new HashMap<>();

  FileLanguages(Repository repository, Reporter reporter) throws IOException {
    this.repository = repository;
    this.reporter = reporter;
    head = HeadFiles.of(repository);
    ofHeaders = commonestWithHeaders(head.keySet());
  }

  /** Three languages share ".h", and C wins a tie. */
  private static Language commonestWithHeaders(Set<String> paths) {
    Map<String, Integer> files = new LinkedHashMap<>();
    List.of("C", "C++", "Objective-C").forEach(name -> files.put(name, 0));
    for (String path : paths) {
      String folder = FilenameUtils.getPath(path);
      String name = path.substring(folder.length());
      Language language = name.endsWith(HEADER) ? null : Linguist.ofFile(name);
      if (language != null
          && files.containsKey(language.name())
          && !Provenance.isVendored(folder, name)) {
        files.merge(language.name(), 1, Integer::sum);
      }
    }
    String commonest = Collections.max(files.entrySet(), Map.Entry.comparingByValue()).getKey();
    return requireNonNull(Linguist.named(commonest));
  }

  /** Empty for a file that decides nothing. */
  synchronized Optional<Language> of(String folder, String name) throws IOException {
    String path = folder + name;
    Optional<Language> language = known.get(path);
    if (language == null) {
      language = find(folder, name, attributesOf(path));
      known.put(path, language);
    }
    return language;
  }

  private Optional<Language> find(String folder, String name, Attributes set) {
    if (isOn(set, "linguist-vendored", Provenance.isVendored(folder, name))
        || isOn(set, "linguist-generated", Provenance.isGenerated(folder, name))) {
      return Optional.empty();
    }
    String given = set.getValue("linguist-language");
    return Optional.ofNullable(given == null ? null : Linguist.named(given))
        .or(() -> Optional.ofNullable(name.endsWith(HEADER) ? ofHeaders : Linguist.ofFile(name)))
        .map(
            language -> {
              boolean isCode =
                  isOn(set, "linguist-detectable", language.isCode())
                      && !isOn(set, "linguist-documentation", false);
              return new Language(language.name(), isCode, language.color());
            });
  }

  private static boolean isOn(Attributes set, String key, boolean usual) {
    return set.isUnspecified(key) ? usual : !set.isUnset(key) && !"false".equals(set.getValue(key));
  }

  /** As in git, a later line and a deeper file win. */
  private Attributes attributesOf(String path) throws IOException {
    Attributes set = new Attributes();
    int end = 0;
    do {
      for (AttributesRule rule : rulesIn(path.substring(0, end))) {
        if (rule.isMatch(path.substring(end), false)) {
          rule.getAttributes().forEach(set::put);
        }
      }
      end = path.indexOf('/', end) + 1;
    } while (end > 0);
    return set;
  }

  private List<AttributesRule> rulesIn(String folder) throws IOException {
    List<AttributesRule> found = rules.get(folder);
    if (found == null) {
      AttributesNode node = new AttributesNode();
      node.parse(new ByteArrayInputStream(read(folder + Constants.DOT_GIT_ATTRIBUTES)));
      found = node.getRules();
      rules.put(folder, found);
    }
    return found;
  }

  /** The file as it is checked out, or else as it was committed. */
  private byte[] read(String path) throws IOException {
    File file = repository.isBare() ? null : new File(repository.getWorkTree(), path);
    if (file != null && file.isFile() && !path.contains("../")) {
      return Files.readAllBytes(file.toPath());
    }
    ObjectId blob = head.get(path);
    if (blob != null && !repository.getObjectDatabase().has(blob)) {
      reporter.warn(
          ("the partial clone lacks " + Wording.quoted(path) + ", so its rules are not obeyed;")
              + " check it out, or read the repository with git+URL");
      return new byte[0];
    }
    return blob == null ? new byte[0] : repository.open(blob).getCachedBytes();
  }
}
