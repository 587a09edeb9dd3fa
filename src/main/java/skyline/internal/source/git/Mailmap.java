package skyline.internal.source.git;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code .mailmap}, which gives one proper identity to an author's old names and addresses. */
final class Mailmap {
  private static final Pattern ENTRY = Pattern.compile("([^<#]*)<([^>]*)>(?:([^<#]*)<([^>]*)>)?");

  /** An empty name in a key matches any; an empty part of a value keeps the commit's own. */
  private final Map<Identity, Identity> proper = new HashMap<>();

  Mailmap(String text) {
    for (String line : text.lines().toList()) {
      Matcher entry = ENTRY.matcher(line);
      if (!entry.lookingAt()) {
        continue;
      }
      if (entry.group(4) == null) {
        proper.put(new Identity("", entry.group(2)), new Identity(entry.group(1), ""));
      } else {
        proper.put(
            new Identity(entry.group(3), entry.group(4)),
            new Identity(entry.group(1), entry.group(2)));
      }
    }
  }

  Identity resolve(Identity author) {
    Identity found =
        proper.getOrDefault(author, proper.getOrDefault(new Identity("", author.email()), author));
    return new Identity(
        found.name().isEmpty() ? author.name() : found.name(),
        found.email().isEmpty() ? author.email() : found.email());
  }
}
