package skyline.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.capture.Studio;
import skyline.image.Clip;
import skyline.image.GifEncoder;
import skyline.image.PaletteSampler;
import skyline.image.Video;
import skyline.overlay.Shot;
import skyline.render.Quality;
import skyline.report.Failure;
import skyline.report.Misuse;
import skyline.report.Reporter;
import skyline.scene.Backdrop;

/** Writes the formats that are made of rendered pixels, all from one OpenGL context. */
final class Photographer implements AutoCloseable {
  private static final int MOST_GIF_PIXELS = 3840 * 2160;
  private static final int PALETTE_FRAMES = 5;

  private final Direction direction;
  private final Staging staging;
  private final String searchPath;
  private final Reporter reporter;
  private volatile @Nullable Studio studio;
  private @Nullable Video running;
  private boolean closed;

  Photographer(Direction direction, Staging staging, String searchPath, Reporter reporter) {
    this.direction = direction;
    this.staging = staging;
    this.searchPath = searchPath;
    this.reporter = reporter;
  }

  void check(Target target) {
    Size size = direction.sizeOf(target);
    if (target.format() == Format.GIF && size.width() * size.height() > MOST_GIF_PIXELS) {
      throw new Misuse(
          "a GIF is limited to the pixels of 3840x2160; give a smaller --size, or write frames or video");
    }
    if (target.format().kind() == Format.Kind.VIDEO) {
      ffmpeg(target);
    }
  }

  private Path ffmpeg(Target target) {
    return Video.findFfmpeg(searchPath)
        .orElseThrow(
            () ->
                new Failure(
                    target.path()
                        + " needs ffmpeg on the PATH; install it, or write a .gif, which needs none"));
  }

  void warmUp(Target target) {
    if (studio == null) {
      studio = new Studio(target.look(), qualityOf(target));
    }
  }

  private static Quality qualityOf(Target target) {
    if (target.format() == Format.GIF) {
      return Quality.FEW_COLORS;
    }
    return target.isAnimated() ? Quality.MOTION : Quality.STILL;
  }

  void take(Target target, Shot asked, List<Path> files) throws IOException {
    Studio ready = requireNonNull(studio);
    Shot shot = suited(asked, target);
    if (target.format() == Format.GIF) {
      gif(ready, target, shot);
    } else if (target.format().kind() == Format.Kind.VIDEO) {
      try (Video video = startVideo(target, shot)) {
        ready.film(
            shot,
            direction.motion(),
            direction.frames(),
            qualityOf(target),
            video,
            progressOf(target));
        video.finish();
      }
    } else {
      try (StillFiles stills = new StillFiles(staging, files, target.format(), shot)) {
        if (target.isSequence()) {
          ready.film(
              shot,
              direction.motion(),
              files.size(),
              qualityOf(target),
              stills,
              progressOf(target));
        } else {
          ready.still(shot, stills, progressOf(target));
        }
      }
    }
  }

  /** Shares a lock with {@link #close}, so that Ctrl-C cannot miss a process as it starts. */
  private synchronized Video startVideo(Target target, Shot shot) throws IOException {
    if (closed) {
      throw new IOException("the run was stopped");
    }
    running =
        new Video(
            ffmpeg(target),
            Video.Container.valueOf(target.format().name()),
            clip(shot, direction.frames(), direction.fps()),
            staging.draft(target.path()));
    return running;
  }

  /** The shot without the transparency that its format cannot hold. */
  private Shot suited(Shot shot, Target target) {
    Backdrop backdrop = shot.look().backdrop();
    if (backdrop.transparent() && !target.format().canBeTransparent()) {
      reporter.warn(
          target.path()
              + " cannot be transparent, so it has the theme's background; .png and .webm can");
      return shot.with(shot.look().with(backdrop.withPage(backdrop.page(), false)));
    }
    return backdrop.transparent() && target.format() == Format.GIF
        ? shot.with(shot.look().with(backdrop.hardEdged()))
        : shot;
  }

  private void gif(Studio ready, Target target, Shot shot) throws IOException {
    // Past the fastest rate that browsers play, frames are dropped and the speed stays true.
    double fps = Math.min(direction.fps(), GifEncoder.MOST_FPS);
    Clip clip =
        clip(shot, (int) Math.max(1, Math.round(direction.frames() * fps / direction.fps())), fps);
    PaletteSampler sampler = new PaletteSampler(clip);
    ready.film(
        shot,
        direction.motion(),
        Math.min(PALETTE_FRAMES, clip.frames()),
        qualityOf(target),
        sampler,
        (done, total) -> {});
    try (OutputStream out = staging.open(target.path())) {
      ready.film(
          shot,
          direction.motion(),
          clip.frames(),
          qualityOf(target),
          new GifEncoder(out, clip, sampler),
          progressOf(target));
    }
  }

  private static Clip clip(Shot shot, int frames, double fps) {
    Backdrop backdrop = shot.look().backdrop();
    return new Clip(
        shot.width(), shot.height(), frames, fps, backdrop.transparent(), backdrop.page().packed());
  }

  private Studio.Progress progressOf(Target target) {
    return (done, total) -> reporter.progress(target.path().toString(), done, total);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.close();
    }
    Studio open = studio;
    if (open != null) {
      open.close();
    }
  }
}
