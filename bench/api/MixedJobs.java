import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import skyline.Query;
import skyline.Skyline;
import skyline.SkylineEngine;
import skyline.SkylineException;

/**
 * Runs mixed jobs on one engine from four threads, and prints what the process holds as it goes.
 */
final class MixedJobs {
  private static final int THREADS = 4;
  private static final int SAMPLES = 8;
  private static final List<String> FORMATS =
      List.of("png", "png", "jpg", "gif", "svg", "svg", "html", "stl", "3mf", "glb", "json");
  private static final List<String> SIZES = List.of("link", "banner", "640x360", "400x400");

  private MixedJobs() {}

  /** The one argument is the number of jobs. */
  public static void main(String[] arguments) throws Exception {
    int jobs = Integer.parseInt(arguments[0]);
    HttpServer forge = madeUpForge();
    Map<String, String> env =
        Map.of("GITHUB_SERVER_URL", "http://127.0.0.1:" + forge.getAddress().getPort());
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    System.out.println("| jobs | heap after a collection | resident | threads | open files |");
    System.out.println("|--:|--:|--:|--:|--:|");
    try (SkylineEngine engine = SkylineEngine.open()) {
      for (int done = 0; done < jobs; done += jobs / SAMPLES) {
        List<Callable<Boolean>> batch =
            IntStream.range(done, done + jobs / SAMPLES)
                .<Callable<Boolean>>mapToObj(number -> () -> run(engine, env, number))
                .toList();
        for (Future<Boolean> job : pool.invokeAll(batch)) {
          if (!job.get()) {
            throw new IllegalStateException("a job did not end as it should");
          }
        }
        printRow(done + batch.size());
      }
    } finally {
      pool.shutdown();
      forge.stop(0);
    }
  }

  /** Half are fetched. One in 25 is cancelled, and one in 25 is of an unknown user. */
  private static boolean run(SkylineEngine engine, Map<String, String> env, int number)
      throws InterruptedException {
    Random random = new Random(number * 7919L);
    List<String> themes = new ArrayList<>(Skyline.themes().keySet());
    String format = FORMATS.get(random.nextInt(FORMATS.size()));
    Skyline skyline =
        engine
            .builder()
            .environment(env)
            .theme(themes.get(random.nextInt(themes.size())))
            .color("%06x".formatted(random.nextInt(1 << 24)))
            .size(format.equals("gif") ? "320x180" : SIZES.get(random.nextInt(SIZES.size())))
            .frames(6)
            .card(random.nextBoolean())
            .label("job " + number)
            .yaw(random.nextInt(80) - 40)
            .build();
    boolean unknown = number % 25 == 0;
    Query query =
        unknown || random.nextBoolean()
            ? Query.of(unknown ? "nobody" : "made-up").period("2021")
            : Query.demo().period(Integer.toString(2000 + random.nextInt(25))).by("language");
    Future<byte[]> bytes = skyline.start(query, format);
    if (number % 25 == 1) {
      Thread.sleep(random.nextInt(200));
      bytes.cancel(false);
      return true;
    }
    try {
      return bytes.get().length > 0 && !unknown;
    } catch (ExecutionException e) {
      return unknown && e.getCause() instanceof SkylineException;
    }
  }

  private static HttpServer madeUpForge() throws IOException {
    StringBuilder page = new StringBuilder("<table><tr>");
    for (LocalDate day = LocalDate.of(2021, 1, 1); day.getYear() == 2021; day = day.plusDays(1)) {
      page.append("<td class=ContributionCalendar-day data-date=%s id=d%1$s></td>".formatted(day));
      page.append(
          "<tool-tip for=d%s>%d contributions on this day.</tool-tip>"
              .formatted(day, day.getDayOfYear() * 7 % 11 + 2));
    }
    byte[] body = page.toString().getBytes(UTF_8);
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/users/made-up",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
    server.start();
    return server;
  }

  private static void printRow(int jobs) throws IOException {
    System.gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    String status = Files.readString(Path.of("/proc/self/status"));
    System.out.printf(
        "| %,d | %d MB | %d MB | %d | %d |%n",
        jobs,
        heap,
        number(status, "VmRSS") >> 10,
        number(status, "Threads"),
        new File("/proc/self/fd").list().length);
  }

  private static long number(String status, String key) {
    return Long.parseLong(status.replaceFirst("(?s).*\n" + key + ":\\s+(\\d+).*", "$1"));
  }
}
