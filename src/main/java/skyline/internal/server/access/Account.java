package skyline.internal.server.access;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.source.forge.github.api.Login;

/**
 * A profile that a visitor may name: a login, or {@code HOST/NAME} on a known forge.
 *
 * @param origin as a source's failure names it: "@octocat" or "gitlab.com/ann"
 */
public record Account(String origin) {
  private static final Pattern ON_A_HOST = Pattern.compile("([^/]+)/(\\w[\\w.-]{0,99})");

  /** Null for anything else, such as a path or a URL. */
  public static @Nullable Account parse(String typed, List<String> hosts) {
    String login = typed.replaceFirst("^@", "");
    if (Login.isValid(login) && !typed.equals("-")) {
      // GitHub's reply has the owner's own spelling, so every spelling can share one fetch.
      return new Account("@" + login.toLowerCase(Locale.ROOT));
    }
    Matcher parts = ON_A_HOST.matcher(typed);
    String host = parts.matches() ? parts.group(1).toLowerCase(Locale.ROOT) : "";
    return hosts.contains(host) ? new Account(host + "/" + parts.group(2)) : null;
  }

  /** As a job has it, with an "@" only where the command line needs one. */
  String source() {
    String name = name();
    return name.startsWith("-") || Period.looksLikePeriod(name) ? origin : name;
  }

  /** Empty for the default GitHub. */
  public String host() {
    return origin.substring(0, Math.max(0, origin.indexOf('/')));
  }

  public String name() {
    return origin.replaceFirst("^@", "");
  }
}
