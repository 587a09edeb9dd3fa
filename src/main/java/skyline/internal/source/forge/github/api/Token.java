package skyline.internal.source.forge.github.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.Request;
import skyline.internal.process.SearchPath;
import skyline.internal.report.Failure;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;

/** A secret, which leaves this class only in a request's header. */
public final class Token {
  private static final int GH_SECONDS = 5;

  private final String secret;
  private final String origin;

  private Token(String secret, String origin) {
    this.secret = secret;
    this.origin = origin;
  }

  /** The first of these variables that is set. */
  public static Optional<Token> from(Map<String, String> env, String... variables) {
    for (String variable : variables) {
      String secret = env.getOrDefault(variable, "").strip();
      if (!secret.isEmpty()) {
        return Optional.of(new Token(secret, variable));
      }
    }
    return Optional.empty();
  }

  /** The token that GitHub's own command line keeps for this host, if it is there and logged in. */
  public static Optional<Token> fromGh(Map<String, String> env, String host) {
    return SearchPath.of(env)
        .find("gh")
        .flatMap(program -> ask(program, host))
        .map(secret -> new Token(secret, "gh auth token"));
  }

  private static Optional<String> ask(Path gh, String host) {
    try {
      Process process =
          new ProcessBuilder(gh.toString(), "auth", "token", "--hostname", host)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (!process.waitFor(GH_SECONDS, TimeUnit.SECONDS) || process.exitValue() != 0) {
        process.destroyForcibly();
        return Optional.empty();
      }
      String secret = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return secret.isEmpty() ? Optional.empty() : Optional.of(secret);
    } catch (IOException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  /**
   * Refuses to be sent where others could read it. Rejects itself, on the site's behalf, if a bad
   * paste left what no header can carry.
   */
  public Request sign(Request request, Site site, Http http) {
    return signed(request, site, http, "Bearer " + secret);
  }

  /** As {@link #sign}, in the form that git's protocol takes. */
  public Request signForGit(Request request, Site site, Http http) {
    return signed(request, site, http, Credentials.basic("x-access-token", secret));
  }

  private Request signed(Request request, Site site, Http http, String authorization) {
    if (!http.isPrivate(request.url())) {
      throw new TokenRejected(
          this + " is not sent to " + Http.hostOf(request.url()) + " in the clear",
          "give its address with https://");
    }
    if (!secret.chars().allMatch(c -> c > ' ' && c <= '~')) {
      throw new TokenRejected(site, this);
    }
    return request.newBuilder().header("Authorization", authorization).build();
  }

  /** For a server's words, which may echo the request. */
  public String hiddenIn(String text) {
    return text.replace(secret, "***");
  }

  /** The failure itself, or if it or a cause quotes the secret, one that does not. */
  public Failure hiddenIn(Failure failure) {
    for (Throwable fault = failure; fault != null; fault = fault.getCause()) {
      // Quotations are cut short, so the secret's beginning alone gives it away.
      String start = secret.substring(0, Math.min(secret.length(), 12));
      if (String.valueOf(fault.getMessage()).contains(start)) {
        return new Failure(
            hiddenIn(String.valueOf(failure.getMessage()))
                .replaceAll(Pattern.quote(start) + "\\S*", "***"));
      }
    }
    return failure;
  }

  @Override
  public String toString() {
    return "the token from " + origin;
  }
}
