package skyline.internal.output.raster;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.PictureOptions.FRAMES;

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
import skyline.internal.report.Cancellation;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;

/** Writes one run's formats that are made of rendered pixels. */
public final class RasterWriter {
  private static final int MOST_GIF_PIXELS = 3840 * 2160;
  private static final int PALETTE_FRAMES = 5;

  /** A frame or a tile that is any thinner takes hardly less time. */
  private static final int LEAST_COUNTED_SIDE = 256;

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
    long across = Math.max(target.size().width(), LEAST_COUNTED_SIDE);
    long down = Math.max(target.size().height(), LEAST_COUNTED_SIDE);
    policy.limit(Policy.Cost.ANIMATED_PIXELS, across * down * target.frames());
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
        requireNonNull(target.format().video),
        format -> Ffmpeg.find(SearchPath.of(policy.environment()), format, target.name()));
  }

  /** Starts OpenGL in the background, so that it is ready when the calendar is. */
  public void warmUp(RasterTarget target, Appearance appearance) {
    renderer.warmUp(appearance, target.options());
  }

  /** Writes one file, or one for each frame of a PNG or JPEG animation. Gives what it drew. */
  public Picture write(RasterTarget target, Picture asked, Sink sink, List<Path> files)
      throws IOException {
    Picture still = suited(asked, target);
    Picture picture = target.animated() ? still.moving(target.motion()) : still;
    if (target.format() == RasterFormat.GIF) {
      try (OutputStream out = sink.open(files.get(0))) {
        gif(target, picture, out);
      }
    } else if (target.format().isVideo()) {
      try (Video video = startVideo(target, picture, sink.onDisk(files.get(0)))) {
        draw(target, picture, target.frames(), video);
        video.finish();
      }
    } else {
      try (StillFiles stills = new StillFiles(sink, files, target, picture)) {
        draw(target, picture, files.size(), stills);
      }
    }
    return picture;
  }

  private void draw(RasterTarget target, Picture picture, int frames, Encoder encoder)
      throws IOException {
    OffscreenRenderer.Progress bar = (done, total) -> reporter.progress(target.name(), done, total);
    renderer.draw(picture, frames, target.options(), encoder, cancellation, bar);
  }

  /** Holds the cancellation's lock, so that Ctrl-C cannot miss a process as it starts. */
  private Video startVideo(RasterTarget target, Picture picture, Path file) throws IOException {
    Clip clip = target.clip(picture.appearance().backdrop(), Double.MAX_VALUE);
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
    Clip clip = target.clip(picture.appearance().backdrop(), GifEncoder.MOST_FPS);
    int asked = clip.frames();
    PaletteSampler sampler = new PaletteSampler(clip);
    sample(target, picture, Math.min(PALETTE_FRAMES, asked), sampler);
    if (!target.job().has(FRAMES) && GifEncoder.needsTrial(clip)) {
      GifEncoder trial = GifEncoder.trial(clip.inFrames(PALETTE_FRAMES), sampler);
      sample(target, picture, PALETTE_FRAMES, trial);
      clip = clip.inFrames(Math.min(asked, trial.framesThatFit()));
    }
    GifEncoder gif = new GifEncoder(out, clip, sampler);
    draw(target, picture, clip.frames(), clip.frames() < asked ? gif.tight() : gif);
  }

  /** As {@link #draw}, with no progress shown. */
  private void sample(RasterTarget target, Picture picture, int frames, Encoder encoder)
      throws IOException {
    renderer.draw(picture, frames, target.options(), encoder, cancellation, (done, total) -> {});
  }
}
