package skyline.internal.job.option;

import static skyline.internal.job.option.ShownBy.ANIMATIONS;
import static skyline.internal.job.option.ShownBy.PICTURES;
import static skyline.internal.job.option.ShownBy.VIEWS;

import java.util.List;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.MarkChoice;
import skyline.internal.job.value.Pair;
import skyline.internal.job.value.Size;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;

/** The options that compose a picture. */
public final class PictureOptions {
  /** No default of {@link #FRAMES}, since a clear GIF may have fewer unless the user chose. */
  public static final int USUAL_FRAMES = 120;

  static final Group GROUP = new Group("Picture and animation");

  public static final Option<Boolean> CARD =
      GROUP.addSwitch(PICTURES, "card", "add a headline and the period's facts");
  public static final Option<Boolean> STATS =
      GROUP.addSwitch(PICTURES, "stats", "add the total, best day and longest streak");
  public static final Option<List<Fact.Kind>> FACTS =
      GROUP.add(VIEWS, "facts", facts(), "a card's, in order, as in people,age,best-day");
  public static final Option<MarkChoice> MARK =
      GROUP.add("mark", mark(), "flag DATE=TEXT, tags or tags=GLOB; repeat for more").repeatable();
  public static final Option<Size> SIZE =
      GROUP
          .add(PICTURES, "size", size(), "1600x900, banner, link, square, story, 4k, a4...")
          .whenIdle("is a picture's pixels; `width` sets a model's length");
  public static final Option<Double> YAW =
      GROUP.add(
          VIEWS,
          "yaw",
          Types.number("DEG", -3600, 3600),
          "around the city; 0 is in front (to suit the size)");
  public static final Option<Double> PITCH =
      GROUP.add(
          VIEWS,
          "pitch",
          Types.number("DEG", -90, 90),
          "above the floor; 90 looks down (likewise)");
  public static final Option<Double> ZOOM =
      GROUP
          .add(
              VIEWS,
              "zoom",
              Types.number("X", Pose.LEAST_ZOOM, Pose.MOST_ZOOM),
              "magnify the city from its fit in the frame")
          .byDefault("1");
  public static final Option<Pair> PAN =
      GROUP
          .add(PICTURES, "pan", Types.pair("X,Y", 100, 100), "move right and up, in frame heights")
          .byDefault("0,0");
  public static final Option<String> PROJECTION =
      GROUP
          .addChoice(VIEWS, "projection", Types.oneOf("KIND", "perspective", "orthographic"))
          .byDefault("perspective");
  public static final Option<Motion> MOTION =
      GROUP.addChoice(ANIMATIONS, "motion", Types.oneOf("MOTION", Motion.values()));
  public static final Option<Integer> FRAMES =
      GROUP.add(
          ANIMATIONS, "frames", Types.count(1, 3600), "frames in one loop (" + USUAL_FRAMES + ")");
  public static final Option<Double> FPS =
      GROUP.add(ANIMATIONS, "fps", Types.number("N", 0.1, 240), "frames a second").byDefault("20");

  private PictureOptions() {}

  private static Type<List<Fact.Kind>> facts() {
    Type<Fact.Kind> one = Types.oneOf("", List.of(Fact.Kind.values()), Fact.Kind::word);
    return Types.listOf("LIST", one);
  }

  private static Type<MarkChoice> mark() {
    String expected =
        "tags, tags=GLOB or as in 2024-03-01=Launch, with up to "
            + Mark.LONGEST_TEXT
            + " characters";
    return Type.of("MARK", expected, MarkChoice::parse).offering(List.of("tags"));
  }

  private static Type<Size> size() {
    String expected =
        String.join(", ", Size.names())
            + " or as in 1600x900, each side from 1 to the limit of "
            + Wording.number(Size.LONGEST_SIDE)
            + " pixels";
    return Type.of("SIZE", expected, Size::parse).offering(Size.names());
  }
}
