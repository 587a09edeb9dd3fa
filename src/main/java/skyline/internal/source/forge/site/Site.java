package skyline.internal.source.forge.site;

import java.io.IOException;
import java.util.Locale;
import okhttp3.HttpUrl;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Document;

/** A forge's address, and what its faults mean to the user. */
public record Site(HttpUrl base) {
  public String host() {
    return Http.hostOf(base);
  }

  /** The same for every spelling of one account's address. */
  public String account(String name) {
    return url(name.toLowerCase(Locale.ROOT)).toString();
  }

  /** Each segment is escaped, so that a user's name stays one. */
  public HttpUrl.Builder url(String... segments) {
    HttpUrl.Builder url = base.newBuilder();
    for (String segment : segments) {
      url.addPathSegment(segment);
    }
    return url;
  }

  /** The body of a successful reply. */
  public Document contentOf(Reply reply) {
    if (!reply.isSuccess()) {
      throw refusal(reply);
    }
    return new Document(reply.body());
  }

  public Failure refusal(Reply reply) {
    String advice =
        switch (reply.status()) {
          case 401, 403 -> "the calendar is not public there";
          case 407 -> "check the name and password of the proxy";
          default -> reply.status() >= 500 ? "try again later" : "check the address";
        };
    return new Failure(host() + " answered with HTTP " + reply.status() + ": " + advice);
  }

  public Failure unreadable(IOException fault, String advice) {
    return new Failure(
        "cannot use the reply from " + host() + " (" + Reasons.of(fault) + "): " + advice, fault);
  }
}
