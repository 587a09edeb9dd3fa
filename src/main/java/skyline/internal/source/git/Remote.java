package skyline.internal.source.git;

import java.util.List;
import java.util.function.UnaryOperator;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.source.http.Http;

/**
 * A repository that git's HTTP protocol serves.
 *
 * @param url with no name, password or query
 * @param signing adds the token to a request, where this repository's host has one
 */
public record Remote(HttpUrl url, Http http, @Nullable UnaryOperator<Request> signing) {
  /** No message quotes the text, since people paste tokens into addresses. */
  public static HttpUrl parse(String typed) {
    HttpUrl url = HttpUrl.parse(typed);
    if (url == null) {
      throw new Misuse(
          "write a repository as git+https://HOST/PATH; to use SSH, clone it and give its folder");
    }
    if (!url.password().isEmpty()) {
      throw new Misuse(
          "take the password out of the address; put a GitHub token in GH_TOKEN, or clone it and"
              + " give its folder");
    }
    return url.newBuilder().username("").query(null).fragment(null).build();
  }

  /** As in "https://example.com/acme/app". */
  String identity() {
    return url.toString().replaceFirst("(\\.git)?/*$", "");
  }

  /** As in "example.com/acme/app". */
  public String shown() {
    return identity().replaceFirst("^\\w+://", "");
  }

  String name() {
    List<String> path = HttpUrl.get(identity()).pathSegments();
    String last = path.get(path.size() - 1);
    return Wording.name(last.isEmpty() ? url.host() : last);
  }
}
