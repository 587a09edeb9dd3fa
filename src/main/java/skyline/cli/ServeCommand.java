package skyline.cli;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.ModelOptions.LOCALE;
import static skyline.internal.job.option.OutputOptions.ART_ONLY;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.OutputOptions.OUTPUT;
import static skyline.internal.job.option.OutputOptions.QUIET;
import static skyline.internal.job.option.OutputOptions.VIEW;
import static skyline.internal.job.option.ServerOptions.ALLOW;
import static skyline.internal.job.option.ServerOptions.LISTEN;
import static skyline.internal.job.option.ServerOptions.PUBLIC_URL;
import static skyline.internal.job.option.ServerOptions.PUBLISH;
import static skyline.internal.job.option.ServerOptions.REFRESH;
import static skyline.internal.job.option.ServerOptions.SHARE_PRIVATE;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.SOURCE;

import java.util.List;
import java.util.Map;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.platform.Natives;
import skyline.internal.platform.Os;
import skyline.internal.report.Misuse;
import skyline.internal.server.WebServer;
import skyline.internal.server.access.ServerSettings;

/** Runs the server until the process is told to stop. */
final class ServeCommand {
  private ServeCommand() {}

  static void run(Arguments given, Map<String, String> env, Console console) {
    WebServer server =
        new WebServer(
            settings(given, env),
            lines -> {
              if (!given.has(QUIET)) {
                console.print(lines);
              }
            },
            console::warn);
    Thread stop =
        new Thread(
            () -> {
              server.close();
              Natives.release();
              // A stop that was asked for is no failure, whatever signal asked.
              Runtime.getRuntime().halt(0);
            });
    Runtime.getRuntime().addShutdownHook(stop);
    console.print("Skyline is at " + server.url() + " (Ctrl-C stops it)\n");
    try {
      server.start();
    } catch (RuntimeException e) {
      Runtime.getRuntime().removeShutdownHook(stop);
      throw e;
    }
    if (console.isTerminal() && Os.current().hasDisplay(env)) {
      Os.current().browse(server.url());
    }
    server.join();
  }

  private static ServerSettings settings(Arguments given, Map<String, String> env) {
    Job defaults = given.job();
    if (defaults.has(SOURCE)) {
      throw new Misuse(
          "--serve takes no SOURCE; --allow serves only some logins, and --publish your own sources");
    }
    for (Option<?> option : List.of(OUTPUT, VIEW, ART_ONLY, EACH)) {
      if (given.isGiven(option)) {
        throw new Misuse("--" + option.name() + " cannot be used with --serve; leave one out");
      }
    }
    if (defaults.get(DEMO) && (given.isGiven(PUBLISH) || given.isGiven(ALLOW))) {
      throw new Misuse("--demo serves the demo alone; leave it out to use --publish or --allow");
    }
    return new ServerSettings(
        requireNonNull(given.last(LISTEN)),
        given.last(PUBLIC_URL),
        defaults,
        given.isGiven(LOCALE),
        given.all(ALLOW),
        given.last(PUBLISH),
        requireNonNull(given.last(REFRESH)),
        given.has(SHARE_PRIVATE),
        env,
        Main.version());
  }
}
