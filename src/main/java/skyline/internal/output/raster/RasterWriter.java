package skyline.internal.output.raster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import skyline.internal.image.Clip;
import skyline.internal.image.Encoder;
import skyline.internal.image.Ffmpeg;
import skyline.internal.image.GifEncoder;
import skyline.internal.image.PaletteSampler;
import skyline.internal.image.Video;
import skyline.internal.image.VideoFormat;
import skyline.internal.job.Policy;
import skyline.internal.output.sink.Sink;
import skyline.internal.picture.Picture;
import skyline.internal.process.SearchPath;
import skyline.internal.render.offscreen.OffscreenRenderer;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;

/** Writes one run's formats that are made of rendered pixels. */
public final class RasterWriter {
  private static final int MOST_GIF_PIXELS = 3840 * 2160;
  private static final int PALETTE_FRAMES = 5;

  private final OffscreenRenderer renderer;
  private final Policy policy;
  private final Reporter reporter;
  private final Cancellation cancellation;
  private final Map<VideoFormat, Ffmpeg> ffmpegs = new EnumMap<>(VideoFormat.class);

  public RasterWriter(
      OffscreenRenderer renderer, Policy policy, Reporter reporter, Cancellation cancellation) {
    this.renderer = renderer;
    this.policy = policy;
    this.reporter = reporter;
    this.cancellation = cancellation;
  }

  /** Refuses what cannot be written, before any work is done. */
  public void check(RasterTarget target) {
    long pixels = target.size().pixels();
    policy.limit(Policy.Cost.PIXELS, pixels);
    if (target.animation() != null) {
      policy.limit(Policy.Cost.ANIMATED_PIXELS, pixels * target.animation().frames());
    }
    if (target.format() == RasterFormat.GIF && pixels > MOST_GIF_PIXELS) {
      throw new Misuse(
          "a GIF is limited to the pixels of 3840x2160; give a smaller `size`, or write frames or video");
    }
    if (target.format().isVideo()) {
      policy.require(Policy.Permission.PROGRAMS);
      ffmpeg(target);
    }
  }

  private Ffmpeg ffmpeg(RasterTarget target) {
    return ffmpegs.computeIfAbsent(
        VideoFormat.valueOf(target.format().name()),
        format -> Ffmpeg.find(SearchPath.of(policy.environment()), format, target.name()));
  }

  /** Starts OpenGL in the background, so that it is ready when the calendar is. */
  public void warmUp(RasterTarget target, Appearance appearance) {
    renderer.warmUp(appearance, optionsOf(target));
  }

  private static RenderOptions optionsOf(RasterTarget target) {
    if (target.format() == RasterFormat.GIF) {
      return new RenderOptions(Quality.QUICK, RenderStyle.FEW_COLORS);
    }
    return target.animation() != null
        ? new RenderOptions(Quality.MOTION, RenderStyle.MOVING)
        : new RenderOptions(
            Quality.still(target.size().width(), target.size().height()), RenderStyle.STILL);
  }

  /** Writes one file, or one for each frame of a PNG or JPEG animation. */
  public void write(RasterTarget target, Picture asked, Sink sink, List<Path> files)
      throws IOException {
    Picture picture = suited(asked, target);
    if (target.animation() != null) {
      picture = picture.moving(target.animation().motion());
    }
    if (target.format() == RasterFormat.GIF) {
      try (OutputStream out = sink.open(files.get(0))) {
        gif(target, picture, out);
      }
    } else if (target.format().isVideo()) {
      try (Video video = startVideo(target, picture, sink.onDisk(files.get(0)))) {
        draw(target, picture, animation(target).frames(), video);
        video.finish();
      }
    } else {
      try (StillFiles stills = new StillFiles(sink, files, target.format(), picture)) {
        draw(target, picture, files.size(), stills);
      }
    }
  }

  private void draw(RasterTarget target, Picture picture, int frames, Encoder encoder)
      throws IOException {
    renderer.draw(
        picture,
        frames,
        optionsOf(target),
        encoder,
        cancellation,
        (done, total) -> reporter.progress(target.name(), done, total));
  }

  /** Holds the cancellation's lock, so that Ctrl-C cannot miss a process as it starts. */
  private Video startVideo(RasterTarget target, Picture picture, Path file) throws IOException {
    Clip clip = clip(picture, animation(target).frames(), animation(target).fps());
    synchronized (cancellation) {
      cancellation.check();
      Video video = new Video(ffmpeg(target), clip, file);
      cancellation.onCancel(video::close);
      return video;
    }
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

  private void gif(RasterTarget target, Picture picture, OutputStream out) throws IOException {
    // Past the fastest rate that browsers play, frames are dropped and the speed stays true.
    double fps = Math.min(animation(target).fps(), GifEncoder.MOST_FPS);
    Clip clip =
        clip(
            picture,
            (int)
                Math.max(1, Math.round(animation(target).frames() * fps / animation(target).fps())),
            fps);
    PaletteSampler sampler = new PaletteSampler(clip);
    renderer.draw(
        picture,
        Math.min(PALETTE_FRAMES, clip.frames()),
        optionsOf(target),
        sampler,
        cancellation,
        (done, total) -> {});
    int asked = clip.frames();
    if (animation(target).mayDropFrames() && GifEncoder.needsTrial(clip)) {
      GifEncoder trial = GifEncoder.trial(clip.inFrames(PALETTE_FRAMES), sampler);
      renderer.draw(
          picture, PALETTE_FRAMES, optionsOf(target), trial, cancellation, (done, total) -> {});
      clip = clip.inFrames(Math.min(asked, trial.framesThatFit()));
    }
    GifEncoder gif = new GifEncoder(out, clip, sampler);
    draw(target, picture, clip.frames(), clip.frames() < asked ? gif.tight() : gif);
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
}
