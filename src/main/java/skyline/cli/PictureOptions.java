package skyline.cli;

import static skyline.cli.CommandOptions.ifGiven;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** The options that compose a picture. */
final class PictureOptions {
  @Option(names = "--card", description = "add a headline and the period's facts")
  boolean card;

  @Option(names = "--stats", description = "add the total, best day and longest streak")
  boolean stats;

  @Option(
      names = "--size",
      paramLabel = "SIZE",
      completionCandidates = Choices.Sizes.class,
      description = "1600x900, banner, link, square, story or 4k")
  @Nullable String size;

  @Option(
      names = "--yaw",
      paramLabel = "DEG",
      description = "around the city; 0 is in front (to suit the size)")
  @Nullable Double yaw;

  @Option(
      names = "--pitch",
      paramLabel = "DEG",
      description = "above the floor; 90 looks down (likewise)")
  @Nullable Double pitch;

  @Option(names = "--zoom", paramLabel = "X", description = "1 fits the frame")
  @Nullable Double zoom;

  @Option(names = "--pan", paramLabel = "X,Y", description = "move right and up, in frame heights")
  Converters.@Nullable Pair pan;

  @Option(
      names = "--projection",
      paramLabel = "KIND",
      completionCandidates = Choices.Projections.class,
      description = "perspective or orthographic")
  Skyline.@Nullable Projection projection;

  @Option(
      names = "--motion",
      paramLabel = "MOTION",
      completionCandidates = Choices.Motions.class,
      description = "orbit, sway or grow")
  Skyline.@Nullable Motion motion;

  @Option(names = "--frames", paramLabel = "N", description = "frames in one loop (120)")
  @Nullable Integer frames;

  @Option(names = "--fps", paramLabel = "N", description = "frames a second (20)")
  @Nullable Double fps;

  void applyTo(SkylineBuilder builder) {
    builder.card(card).stats(stats);
    ifGiven(size, builder::size);
    ifGiven(yaw, builder::yaw);
    ifGiven(pitch, builder::pitch);
    ifGiven(zoom, builder::zoom);
    ifGiven(pan, move -> builder.pan(move.first(), move.second()));
    ifGiven(projection, builder::projection);
    ifGiven(motion, builder::motion);
    ifGiven(frames, builder::frames);
    ifGiven(fps, builder::fps);
  }
}
