package skyline.internal.source.forge;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import okhttp3.HttpUrl;
import skyline.internal.report.Misuse;
import skyline.internal.source.forge.site.Forge;
import skyline.internal.source.forge.site.Site;

/**
 * A profile's address, as in {@code https://gitlab.com/NAME} or {@code gitea+https://HOST/NAME}.
 */
record ProfileUrl(Forge forge, Site site, String user) {
  /** No message quotes the address, since people paste tokens into them. */
  static ProfileUrl parse(String typed, List<Forge> forges) {
    int plus = typed.lastIndexOf('+', typed.indexOf("://"));
    HttpUrl url = HttpUrl.parse(typed.substring(plus + 1));
    if (url == null) {
      throw new Misuse("a profile's address must have the form https://HOST/NAME");
    }
    if (!url.username().isEmpty() || !url.password().isEmpty()) {
      throw new Misuse("take the name and password out of the address; a token goes in GH_TOKEN");
    }
    String host = withoutWww(url.host());
    Optional<Forge> known = forgeOn(host, forges);
    Forge forge =
        (plus < 0 ? known : forgeCalled(typed.substring(0, plus), forges))
            .orElseThrow(() -> unknownForge(url.host(), forges));
    List<String> path = url.pathSegments().stream().filter(segment -> !segment.isEmpty()).toList();
    if (path.isEmpty() || (known.isPresent() && path.size() > 1)) {
      String advice =
          path.indexOf("orgs") == 0
              ? "an organisation is written org:NAME, and a team org:NAME/TEAM"
              : "a repository needs no clone as repo:OWNER/NAME or git+URL";
      throw new Misuse("give a profile's address, as in https://" + host + "/NAME; " + advice);
    }
    HttpUrl.Builder base = url.newBuilder().encodedPath("/").query(null).fragment(null);
    if (known.isPresent()) {
      base.scheme("https").host(host).port(443);
    }
    // A self-hosted forge may live under a path.
    path.subList(0, path.size() - 1).forEach(base::addPathSegment);
    return new ProfileUrl(forge, new Site(base.build()), path.get(path.size() - 1));
  }

  static Optional<Forge> forgeOn(String host, List<Forge> forges) {
    return forges.stream().filter(forge -> forge.hosts().contains(withoutWww(host))).findFirst();
  }

  private static Optional<Forge> forgeCalled(String prefix, List<Forge> forges) {
    return forges.stream().filter(forge -> forge.prefix().equalsIgnoreCase(prefix)).findFirst();
  }

  private static String withoutWww(String host) {
    return host.toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
  }

  private static Misuse unknownForge(String host, List<Forge> forges) {
    List<String> prefixes = forges.stream().map(forge -> forge.prefix() + "+").toList();
    String advice = "before the address, put one of " + String.join(", ", prefixes);
    return new Misuse("say which forge " + host + " runs: " + advice);
  }
}
