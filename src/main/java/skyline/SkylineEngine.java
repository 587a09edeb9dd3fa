package skyline;

import skyline.internal.engine.Engine;

/**
 * Keeps what is slow to start from one job to the next: HTTP connections, and an OpenGL context
 * with its compiled shaders. A program that draws often opens one, and shares it among its threads.
 *
 * <pre>{@code
 * try (SkylineEngine engine = SkylineEngine.open()) {
 *   Skyline cards = engine.builder().card(true).size("link").build();
 *   cards.write(cards.load(Query.ofLogin("octocat")), "png", out);
 * }
 * }</pre>
 */
public final class SkylineEngine implements AutoCloseable {
  private final Engine engine = new Engine();

  private SkylineEngine() {}

  /** It starts nothing until a job needs it. */
  public static SkylineEngine open() {
    return new SkylineEngine();
  }

  /** As {@link Skyline#builder}, for a {@link Skyline} that runs its jobs on this engine. */
  public SkylineBuilder builder() {
    return new SkylineBuilder(engine);
  }

  /** Cancels the jobs that are under way and frees everything. Later jobs are refused. */
  @Override
  public void close() {
    engine.close();
  }
}
