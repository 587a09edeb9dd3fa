package skyline.internal.source.forge.github.api;

import skyline.internal.source.http.Reply;

/** What a client has spent of its token's hourly points. Each query here takes one. */
public final class Points {
  private int spent;
  private long left = Long.MAX_VALUE;
  private String hour = "";

  synchronized void note(Reply reply) {
    spent++;
    String resets = String.valueOf(reply.headers().get("x-ratelimit-reset"));
    long stated = reply.number("x-ratelimit-remaining").orElse(Long.MAX_VALUE);
    // Replies overtake each other, so within one hour the least is the latest.
    left = resets.equals(hour) ? Math.min(left, stated) : stated;
    hour = resets;
  }

  public synchronized int spent() {
    return spent;
  }

  /** With no end, if the server states none. */
  public synchronized long left() {
    return left;
  }
}
