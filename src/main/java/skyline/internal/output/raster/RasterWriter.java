package skyline.internal.output.raster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.image.Clip;
import skyline.internal.image.Ffmpeg;
import skyline.internal.image.GifEncoder;
import skyline.internal.image.PaletteSampler;
import skyline.internal.image.Video;
import skyline.internal.image.VideoFormat;
import skyline.internal.picture.Picture;
import skyline.internal.process.SearchPath;
import skyline.internal.render.offscreen.OffscreenRenderer;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;

/** Writes the formats that are made of rendered pixels, all from one OpenGL context. */
public final class RasterWriter implements AutoCloseable {
  private static final int MOST_GIF_PIXELS = 3840 * 2160;
  private static final int PALETTE_FRAMES = 5;

  private final SearchPath searchPath;
  private final Reporter reporter;
  private final Map<VideoFormat, Ffmpeg> ffmpegs = new EnumMap<>(VideoFormat.class);
  private volatile @Nullable OffscreenRenderer renderer;
  private @Nullable Video running;
  private boolean closed;

  public RasterWriter(SearchPath searchPath, Reporter reporter) {
    this.searchPath = searchPath;
    this.reporter = reporter;
  }

  /** Refuses what cannot be written, before any work is done. */
  public void check(RasterTarget target) {
    if (target.format() == RasterFormat.GIF && target.width() * target.height() > MOST_GIF_PIXELS) {
      throw new Misuse(
          "a GIF is limited to the pixels of 3840x2160; give a smaller `size`, or write frames or video");
    }
    if (target.format().isVideo()) {
      ffmpeg(target);
    }
  }

  private Ffmpeg ffmpeg(RasterTarget target) {
    return ffmpegs.computeIfAbsent(
        VideoFormat.valueOf(target.format().name()),
        format -> Ffmpeg.find(searchPath, format, target.name()));
  }

  /** Starts OpenGL in the background, so that it is ready when the calendar is. */
  public void warmUp(RasterTarget target, Appearance appearance) {
    if (renderer == null) {
      renderer = new OffscreenRenderer(appearance, optionsOf(target));
    }
  }

  private static RenderOptions optionsOf(RasterTarget target) {
    if (target.format() == RasterFormat.GIF) {
      return new RenderOptions(Quality.QUICK, RenderStyle.FEW_COLORS);
    }
    return target.animation() != null
        ? new RenderOptions(Quality.MOTION, RenderStyle.MOVING)
        : new RenderOptions(Quality.still(target.width(), target.height()), RenderStyle.STILL);
  }

  /** Fills the files, which exist: one, or one for each frame of a PNG or JPEG animation. */
  public void write(RasterTarget target, Picture asked, List<Path> files) throws IOException {
    OffscreenRenderer ready = requireNonNull(renderer);
    Picture picture = suited(asked, target);
    if (target.animation() != null) {
      picture = picture.moving(target.animation().motion());
    }
    if (target.format() == RasterFormat.GIF) {
      gif(ready, target, picture, files.get(0));
    } else if (target.format().isVideo()) {
      try (Video video = startVideo(target, picture, files.get(0))) {
        ready.draw(
            picture, animation(target).frames(), optionsOf(target), video, progressOf(target));
        video.finish();
      }
    } else {
      try (StillFiles stills = new StillFiles(files, target.format(), picture)) {
        ready.draw(picture, files.size(), optionsOf(target), stills, progressOf(target));
      }
    }
  }

  /** Shares a lock with {@link #close}, so that Ctrl-C cannot miss a process as it starts. */
  private synchronized Video startVideo(RasterTarget target, Picture picture, Path file)
      throws IOException {
    if (closed) {
      throw new IOException("the run was stopped");
    }
    running =
        new Video(
            ffmpeg(target),
            clip(picture, animation(target).frames(), animation(target).fps()),
            file);
    return running;
  }

  /** The picture without the transparency that its format cannot hold. */
  private Picture suited(Picture picture, RasterTarget target) {
    Backdrop backdrop = picture.appearance().backdrop();
    if (backdrop.transparent() && !target.format().canBeTransparent()) {
      reporter.warn(
          target.name()
              + " cannot be transparent, so it has the theme's background; .png and .webm can");
      return picture.with(picture.appearance().with(backdrop.withPage(backdrop.page(), false)));
    }
    return backdrop.transparent() && target.format() == RasterFormat.GIF
        ? picture.with(picture.appearance().with(backdrop.hardEdged()))
        : picture;
  }

  private void gif(OffscreenRenderer ready, RasterTarget target, Picture picture, Path file)
      throws IOException {
    // Past the fastest rate that browsers play, frames are dropped and the speed stays true.
    double fps = Math.min(animation(target).fps(), GifEncoder.MOST_FPS);
    Clip clip =
        clip(
            picture,
            (int)
                Math.max(1, Math.round(animation(target).frames() * fps / animation(target).fps())),
            fps);
    PaletteSampler sampler = new PaletteSampler(clip);
    ready.draw(
        picture,
        Math.min(PALETTE_FRAMES, clip.frames()),
        optionsOf(target),
        sampler,
        (done, total) -> {});
    int asked = clip.frames();
    if (animation(target).mayDropFrames() && GifEncoder.needsTrial(clip)) {
      GifEncoder trial = GifEncoder.trial(clip.inFrames(PALETTE_FRAMES), sampler);
      ready.draw(picture, PALETTE_FRAMES, optionsOf(target), trial, (done, total) -> {});
      clip = clip.inFrames(Math.min(asked, trial.framesThatFit()));
    }
    try (OutputStream out = StillFiles.open(file)) {
      GifEncoder gif = new GifEncoder(out, clip, sampler);
      ready.draw(
          picture,
          clip.frames(),
          optionsOf(target),
          clip.frames() < asked ? gif.tight() : gif,
          progressOf(target));
    }
  }

  private static Animation animation(RasterTarget target) {
    return requireNonNull(target.animation());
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

  private OffscreenRenderer.Progress progressOf(RasterTarget target) {
    return (done, total) -> reporter.progress(target.name(), done, total);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.close();
    }
    OffscreenRenderer open = renderer;
    if (open != null) {
      open.close();
    }
  }
}
