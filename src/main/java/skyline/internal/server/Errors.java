package skyline.internal.server;

import com.fasterxml.jackson.jr.ob.JSON;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.option.Options;
import skyline.internal.output.Notice;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.server.http.Body;
import skyline.internal.server.http.Exchange;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.text.TwoReadings;

/** Tells a visitor of an error, in the form that they can show. */
final class Errors {
  /** How long a stand-in or an error may be kept, and for one that will pass. */
  private static final Duration LIFE = Duration.ofMinutes(1);

  static final Duration PASSING_LIFE = Duration.ofSeconds(5);

  private final Reporter reporter;

  /** A busy server must not spend its time on drawing that it is busy. */
  private final Cache<String, Body> pictures = Caffeine.newBuilder().maximumSize(100).build();

  Errors(Reporter reporter) {
    this.reporter = reporter;
  }

  /** What a visitor may hear of the fault. The operator hears the rest of a bug. */
  Refusal refusal(Throwable fault) {
    Refusal refusal = Refusal.of(fault);
    Throwable cause = refusal.getCause();
    if (refusal.status() == HttpStatus.INTERNAL_SERVER_ERROR_500 && cause != null) {
      // An unforeseen message could quote an upload.
      String where = Stream.of(cause.getStackTrace()).limit(4).toList().toString();
      reporter.warn(
          cause instanceof Failure
              ? String.valueOf(cause.getMessage())
              : "unexpected " + cause.getClass().getName() + " at " + where);
    }
    return refusal;
  }

  void send(Exchange exchange, Throwable fault, boolean forStudio) {
    Refusal refusal = refusal(fault);
    boolean isPrivate = !HttpMethod.GET.is(exchange.request().getMethod());
    exchange.varyBy("Accept");
    if (refusal.isPassing()) {
      exchange.set("Retry-After", Long.toString(PASSING_LIFE.toSeconds()));
    }
    if (exchange.wantsPicture()) {
      exchange.keepFor(isPrivate ? Duration.ZERO : refusal.isPassing() ? PASSING_LIFE : LIFE);
      exchange.standsInFor(refusal.status());
      exchange.send(
          HttpStatus.OK_200,
          picture(
              refusal.line().replace("`", ""),
              String.valueOf(exchange.request().getHttpURI().getPath()).endsWith(".svg"),
              isPrivate));
    } else {
      exchange.keepFor(
          isPrivate || forStudio || HttpStatus.isServerError(refusal.status())
              ? Duration.ZERO
              : LIFE);
      exchange.send(refusal.status(), forStudio ? json(refusal) : Body.text(refusal.line() + "\n"));
    }
  }

  private Body picture(String line, boolean asSvg, boolean isPrivate) {
    if (asSvg) {
      return Body.of("image/svg+xml", Notice.svg(line));
    }
    Function<String, Body> png = text -> Body.of("image/png", Notice.png(text));
    return isPrivate ? png.apply(line) : pictures.get(line, png);
  }

  /** A file's two readings come as data, for the studio to show as buttons. */
  private static Body json(Refusal refusal) {
    Optional<TwoReadings> readings =
        Stream.<@Nullable Throwable>iterate(refusal, Objects::nonNull, Throwable::getCause)
            .filter(TwoReadings.class::isInstance)
            .map(TwoReadings.class::cast)
            .findFirst();
    List<?> questions =
        readings.stream()
            .flatMap(both -> both.questions().stream())
            .map(
                question ->
                    Map.of(
                        "doubt",
                        question.doubt(),
                        "choices",
                        question.choices().stream().map(Errors::choice).toList()))
            .toList();
    try {
      return Body.of(
          "application/json",
          JSON.std.asBytes(
              Map.of(
                  "message",
                  refusal.line(),
                  "questions",
                  questions,
                  "sample",
                  readings.map(TwoReadings::sample).orElse(List.of()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> choice(TwoReadings.Choice choice) {
    return Map.of(
        "option",
        Options.inApi(choice.option()).orElseThrow().name(),
        "value",
        choice.value(),
        "effect",
        choice.effect());
  }
}
