package skyline.internal.source.git;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .mailmap}, which gives one proper identity to an author's old names and addresses. */
final class Mailmap {
  private static final Pattern ENTRY = Pattern.compile("([^<]*)<([^>]+)>(?:([^<]*)<([^>]*)>)?");

  /** An empty name in a key matches any; an empty part of a value keeps the commit's own. */
  private final Map<Identity, Identity> proper = new HashMap<>();

  Mailmap(String text) {
    for (String line : text.lines().toList()) {
      Matcher entry = ENTRY.matcher(line);
      if (line.startsWith("#") || !entry.lookingAt()) {
        continue;
      }
      if (entry.group(4) == null) {
        add(new Identity("", entry.group(2)), new Identity(entry.group(1), ""));
      } else {
        Identity old = new Identity(entry.group(3), entry.group(4));
        add(old, new Identity(entry.group(1), entry.group(2)));
      }
    }
  }

  /** As in git, lines for one address merge, but a line for a name and an address replaces. */
  private void add(Identity old, Identity mapped) {
    Identity earlier = old.name().isEmpty() ? proper.get(old.folded()) : null;
    proper.put(old.folded(), earlier == null ? mapped : filledIn(mapped, earlier));
  }

  Identity resolve(Identity author) {
    Identity key = author.folded();
    Identity byAddress = proper.getOrDefault(new Identity("", key.email()), author);
    return filledIn(proper.getOrDefault(key, byAddress), author);
  }

  private static Identity filledIn(Identity partial, Identity rest) {
    return new Identity(
        partial.name().isEmpty() ? rest.name() : partial.name(),
        partial.email().isEmpty() ? rest.email() : partial.email());
  }
}
