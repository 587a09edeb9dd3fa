package skyline.internal.output.raster;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.PictureOptions.CARD;
import static skyline.internal.job.option.PictureOptions.FPS;
import static skyline.internal.job.option.PictureOptions.FRAMES;
import static skyline.internal.job.option.PictureOptions.MOTION;

import skyline.internal.image.Clip;
import skyline.internal.job.Job;
import skyline.internal.job.option.PictureOptions;
import skyline.internal.job.value.Size;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.scene.Motion;
import skyline.internal.scene.appearance.Backdrop;

/**
 * What is known of a picture's file before its calendar is.
 *
 * @param name for messages
 */
public record RasterTarget(RasterFormat format, String name, Size size, boolean animated, Job job) {
  public int frames() {
    return animated ? requireNonNullElse(job.find(FRAMES), PictureOptions.USUAL_FRAMES) : 1;
  }

  /** An orbit must fit end-on too, which leaves a small city beside a card's text. */
  Motion motion() {
    return requireNonNullElse(job.find(MOTION), job.get(CARD) ? Motion.SWAY : Motion.ORBIT);
  }

  RenderOptions options() {
    if (format == RasterFormat.GIF) {
      return new RenderOptions(Quality.QUICK, RenderStyle.FEW_COLORS);
    }
    return animated
        ? new RenderOptions(Quality.MOTION, RenderStyle.MOVING)
        : new RenderOptions(Quality.still(size.width(), size.height()), RenderStyle.STILL);
  }

  /** Past that rate, frames are dropped and the speed stays true. */
  Clip clip(Backdrop backdrop, double mostFps) {
    double fps = Math.min(job.get(FPS), mostFps);
    int frames = (int) Math.max(1, Math.round(frames() * fps / job.get(FPS)));
    return new Clip(
        size.width(), size.height(), frames, fps, backdrop.transparent(), backdrop.page().packed());
  }
}
