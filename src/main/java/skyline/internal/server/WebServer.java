package skyline.internal.server;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ServerOptions.LISTEN;

import com.github.benmanes.caffeine.cache.Ticker;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.NanoTime;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.server.access.Rules;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.http.Budget;
import skyline.internal.server.http.Exchange;
import skyline.internal.server.http.Refusal;
import skyline.internal.server.work.CalendarCache;
import skyline.internal.server.work.Queues;
import skyline.internal.server.work.ReplyCache;
import skyline.internal.source.forge.Forges;
import skyline.internal.source.http.RetryPolicy;

/** The server's parts, put together on Jetty. It keeps nothing that a restart would lose. */
public final class WebServer implements AutoCloseable {
  private static final int MOST_THREADS = 24;
  private static final int MOST_CONNECTIONS = 4000;
  private static final long MOST_TRANSFER_BYTES = 64_000_000;
  private static final Duration MOST_IDLE = Duration.ofSeconds(30);
  private static final Duration MOST_TIME_TO_STOP = Duration.ofSeconds(25);

  private final Server jetty = new Server(new QueuedThreadPool(MOST_THREADS));
  private final Engine engine = new Engine(RetryPolicy.BRIEF);
  private final Queues queues = new Queues();
  private final Budget transfers = new Budget(MOST_TRANSFER_BYTES);
  private final Budget connections = new Budget(MOST_CONNECTIONS);
  private final ServerConnector connector;
  private final ServerLog log;
  private final Location location;

  /** Takes the port and reads the operator's files. Requests wait until {@link #start}. */
  public WebServer(ServerSettings settings, Consumer<String> logLines, Reporter reporter) {
    this(settings, logLines, reporter, Ticker.systemTicker());
  }

  WebServer(ServerSettings settings, Consumer<String> logLines, Reporter reporter, Ticker ticker) {
    log = new ServerLog(logLines, reporter);
    connector = connector(settings.listen());
    try {
      connector.open();
      InetSocketAddress bound =
          new InetSocketAddress(connector.getHost(), connector.getLocalPort());
      location = new Location(bound, settings.publicUrl(), !settings.sharesPrivate());
      route(settings, ticker);
    } catch (IOException e) {
      close();
      Throwable reason = requireNonNullElse(e.getCause(), e);
      throw new Failure(
          "cannot listen on "
              + LISTEN.print(settings.listen())
              + " ("
              + requireNonNullElse(reason.getMessage(), "no such host")
              + "); give another `listen`, as in 127.0.0.1:8081",
          e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    if (location.isEverywhere() && settings.publicUrl() == null) {
      log.warn("links will not unfurl in a chat until `publicUrl` gives this server's address");
    }
  }

  private ServerConnector connector(InetSocketAddress listen) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // It would take tens of kilobytes for each connection.
    http.setHeaderCacheSize(0);
    ServerConnector made = new ServerConnector(jetty, new HttpConnectionFactory(http));
    made.setHost(listen.getHostString());
    made.setPort(listen.getPort());
    made.setIdleTimeout(MOST_IDLE.toMillis());
    made.setAcceptQueueSize(1024);
    made.addEventListener(
        new Connection.Listener() {
          @Override
          public void onOpened(Connection connection) {
            connections.hold(connection, 1, connection.getEndPoint());
          }

          @Override
          public void onClosed(Connection connection) {
            connections.release(connection, connection.getEndPoint());
          }
        });
    jetty.addConnector(made);
    return made;
  }

  private void route(ServerSettings settings, Ticker ticker) throws IOException {
    List<String> hosts;
    String homeHost;
    try (Run run = engine.run(Plan.of(Job.DEFAULT, settings.forVisitors(), log));
        Forges forges = run.forges()) {
      hosts = forges.knownHosts();
      homeHost = forges.homeHost();
    }
    JobChecker jobs =
        new JobChecker(new Rules(settings, hosts, location.linkUrl(), log), engine, hosts);
    CalendarCache calendars = new CalendarCache(settings, engine, queues, ticker, log);
    ReplyCache replies = new ReplyCache(engine, queues, calendars);
    Errors errors = new Errors(log);
    Metrics metrics = new Metrics(queues, replies, transfers, connections);
    StudioPages studio = new StudioPages(settings, hosts, homeHost);
    jetty.setHandler(
        new Router(
            location,
            jobs,
            new JobReplies(calendars, replies, errors),
            errors,
            metrics,
            transfers,
            studio));
    jetty.setStopTimeout(MOST_TIME_TO_STOP.toMillis());
    // For what Jetty refuses by itself, such as a malformed request.
    jetty.setErrorHandler(
        (request, response, done) -> {
          int status = response.getStatus();
          String line =
              HttpStatus.getMessage(status).toLowerCase(Locale.ROOT)
                  + (HttpStatus.isServerError(status) ? "; try again" : "; check the address");
          errors.send(
              new Exchange(request, response, done, transfers), new Refusal(status, line), false);
          return true;
        });
    jetty.setRequestLog(
        (request, response) -> {
          int status =
              (int)
                  requireNonNullElse(
                      request.getAttribute(Exchange.TRUE_STATUS), response.getStatus());
          long took = NanoTime.since(request.getBeginNanoTime());
          metrics.count(status, took);
          log.add(request, response, status, took);
        });
  }

  /** For a browser on this machine. */
  public String url() {
    return location.localUrl();
  }

  public void start() {
    LifeCycle.start(jetty);
  }

  /** Returns once it is closed. */
  public void join() {
    try {
      jetty.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Takes no new connection, and lets those under way finish first. */
  @Override
  public void close() {
    try {
      jetty.stop();
    } catch (Exception e) {
      log.warn("some replies were cut short by the stop");
    }
    connector.close();
    queues.close();
    engine.close();
    log.close();
  }
}
