package skyline.internal.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.image.Clip;
import skyline.internal.image.GifEncoder;
import skyline.internal.image.PaletteSampler;
import skyline.internal.image.Video;
import skyline.internal.picture.Picture;
import skyline.internal.render.gl.Quality;
import skyline.internal.render.offscreen.OffscreenRenderer;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.scene.Backdrop;

/** Writes the formats that are made of rendered pixels, all from one OpenGL context. */
final class RasterWriter implements AutoCloseable {
  private static final int MOST_GIF_PIXELS = 3840 * 2160;
  private static final int PALETTE_FRAMES = 5;

  private final RenderOptions direction;
  private final Staging staging;
  private final String searchPath;
  private final Reporter reporter;
  private volatile @Nullable OffscreenRenderer studio;
  private @Nullable Video running;
  private boolean closed;

  RasterWriter(RenderOptions direction, Staging staging, String searchPath, Reporter reporter) {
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
      studio = new OffscreenRenderer(target.appearance(), qualityOf(target));
    }
  }

  private static Quality qualityOf(Target target) {
    if (target.format() == Format.GIF) {
      return Quality.FEW_COLORS;
    }
    return target.isAnimated() ? Quality.MOTION : Quality.STILL;
  }

  void take(Target target, Picture asked, List<Path> files) throws IOException {
    OffscreenRenderer ready = requireNonNull(studio);
    Picture picture = suited(asked, target);
    if (target.format() == Format.GIF) {
      gif(ready, target, picture);
    } else if (target.format().kind() == Format.Kind.VIDEO) {
      try (Video video = startVideo(target, picture)) {
        ready.film(
            picture,
            direction.motion(),
            direction.frames(),
            qualityOf(target),
            video,
            progressOf(target));
        video.finish();
      }
    } else {
      try (StillFiles stills = new StillFiles(staging, files, target.format(), picture)) {
        if (target.isSequence()) {
          ready.film(
              picture,
              direction.motion(),
              files.size(),
              qualityOf(target),
              stills,
              progressOf(target));
        } else {
          ready.still(picture, stills, progressOf(target));
        }
      }
    }
  }

  /** Shares a lock with {@link #close}, so that Ctrl-C cannot miss a process as it starts. */
  private synchronized Video startVideo(Target target, Picture picture) throws IOException {
    if (closed) {
      throw new IOException("the run was stopped");
    }
    running =
        new Video(
            ffmpeg(target),
            Video.Container.valueOf(target.format().name()),
            clip(picture, direction.frames(), direction.fps()),
            staging.draft(target.path()));
    return running;
  }

  /** The shot without the transparency that its format cannot hold. */
  private Picture suited(Picture picture, Target target) {
    Backdrop backdrop = picture.appearance().backdrop();
    if (backdrop.transparent() && !target.format().canBeTransparent()) {
      reporter.warn(
          target.path()
              + " cannot be transparent, so it has the theme's background; .png and .webm can");
      return picture.with(picture.appearance().with(backdrop.withPage(backdrop.page(), false)));
    }
    return backdrop.transparent() && target.format() == Format.GIF
        ? picture.with(picture.appearance().with(backdrop.hardEdged()))
        : picture;
  }

  private void gif(OffscreenRenderer ready, Target target, Picture picture) throws IOException {
    // Past the fastest rate that browsers play, frames are dropped and the speed stays true.
    double fps = Math.min(direction.fps(), GifEncoder.MOST_FPS);
    Clip clip =
        clip(
            picture,
            (int) Math.max(1, Math.round(direction.frames() * fps / direction.fps())),
            fps);
    PaletteSampler sampler = new PaletteSampler(clip);
    ready.film(
        picture,
        direction.motion(),
        Math.min(PALETTE_FRAMES, clip.frames()),
        qualityOf(target),
        sampler,
        (done, total) -> {});
    try (OutputStream out = staging.open(target.path())) {
      ready.film(
          picture,
          direction.motion(),
          clip.frames(),
          qualityOf(target),
          new GifEncoder(out, clip, sampler),
          progressOf(target));
    }
  }

  private static Clip clip(Picture picture, int frames, double fps) {
    Backdrop backdrop = picture.appearance().backdrop();
    return new Clip(
        picture.width(),
        picture.height(),
        frames,
        fps,
        backdrop.transparent(),
        backdrop.page().packed());
  }

  private OffscreenRenderer.Progress progressOf(Target target) {
    return (done, total) -> reporter.progress(target.path().toString(), done, total);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.close();
    }
    OffscreenRenderer open = studio;
    if (open != null) {
      open.close();
    }
  }
}
