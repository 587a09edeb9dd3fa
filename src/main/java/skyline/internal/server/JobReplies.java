package skyline.internal.server;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.NanoTime;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.value.FileKind;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Exchange;
import skyline.internal.server.http.Refusal;
import skyline.internal.server.work.CalendarCache;
import skyline.internal.server.work.Current;
import skyline.internal.server.work.Making;
import skyline.internal.server.work.ReplyCache;

/** Answers a visitor's job: with a 304, from the cache, or with what is then made. */
final class JobReplies {
  /** A request takes memory while it waits, even after its client has gone. */
  private static final int MOST_WAITING = 2000;

  /** GitHub's image proxy gives up after about four seconds, the fetch included. */
  private static final Duration MOST_WAIT_FOR_A_LOOP = Duration.ofSeconds(2);

  private final CalendarCache calendars;
  private final ReplyCache replies;
  private final Errors errors;
  private final Semaphore waiting = new Semaphore(MOST_WAITING);

  JobReplies(CalendarCache calendars, ReplyCache replies, Errors errors) {
    this.calendars = calendars;
    this.replies = replies;
    this.errors = errors;
  }

  /** If it fails, nothing has been sent. */
  CompletableFuture<Void> send(Exchange exchange, VisitorJob job, boolean withProgress) {
    if (job.subject() == Subject.UPLOAD) {
      String name = exchange.fileName();
      return awaited(calendars.admit(job))
          .thenCompose(none -> exchange.body())
          .thenCompose(file -> sendOnce(exchange, replies.ofUpload(job, name, file), withProgress));
    }
    return awaited(calendars.get(job))
        .thenCompose(
            current ->
                withProgress
                    ? sendOnce(exchange, replies.get(job, current.reading()), true)
                    : send(exchange, job, current));
  }

  private CompletableFuture<Void> sendOnce(Exchange exchange, Making making, boolean withProgress) {
    if (withProgress && !making.result().isCompletedExceptionally()) {
      new Download(exchange, errors, making).start();
      return CompletableFuture.completedFuture(null);
    }
    return making
        .result()
        .thenAccept(
            body -> {
              exchange.keepFor(Duration.ZERO);
              exchange.send(HttpStatus.OK_200, body);
            });
  }

  private CompletableFuture<Void> send(Exchange exchange, VisitorJob job, Current current) {
    String etag = ReplyCache.etag(job, current.reading());
    Consumer<@Nullable Body> send =
        body -> {
          exchange.set("ETag", etag);
          exchange.keepFor(current.life());
          if (body == null) {
            exchange.sendNotModified();
          } else {
            exchange.send(HttpStatus.OK_200, body);
          }
        };
    boolean isHeld = exchange.holds(etag);
    Body cached = isHeld ? null : replies.find(etag);
    if (isHeld || cached != null) {
      send.accept(cached);
      return CompletableFuture.completedFuture(null);
    }
    CompletableFuture<Body> made = awaited(replies.get(job, current.reading()).result());
    if (job.format().kind() != FileKind.ANIMATION || !exchange.wantsPicture()) {
      return made.thenAccept(send);
    }
    long left =
        MOST_WAIT_FOR_A_LOOP.toMillis()
            - NanoTime.millisSince(exchange.request().getBeginNanoTime());
    return made.handle((loop, fault) -> fault == null)
        .completeOnTimeout(false, left, TimeUnit.MILLISECONDS)
        .thenCompose(
            isReady ->
                isReady
                    ? made.thenAccept(send)
                    : awaited(replies.get(job.still(), current.reading()).result())
                        .thenAccept(first -> standIn(exchange, first)));
  }

  private <T> CompletableFuture<T> awaited(CompletableFuture<T> work) {
    if (work.isDone()) {
      return work;
    }
    if (!waiting.tryAcquire()) {
      throw Refusal.busy();
    }
    return work.whenComplete((value, fault) -> waiting.release());
  }

  private static void standIn(Exchange exchange, Body still) {
    exchange.varyBy("Accept");
    exchange.keepFor(Errors.PASSING_LIFE);
    exchange.send(HttpStatus.OK_200, still);
  }
}
