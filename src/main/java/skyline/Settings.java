package skyline;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.layout.LayoutOptions;
import skyline.internal.layout.Relief;
import skyline.internal.layout.Scale;
import skyline.internal.output.OutputOptions;
import skyline.internal.output.Size;
import skyline.internal.output.raster.Animation;
import skyline.internal.picture.Overlay;
import skyline.internal.scene.Motion;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/** A builder's choices so far, and the option records that they make. */
final class Settings {
  Listener listener = ignored -> {};
  Map<String, String> environment = System.getenv();
  List<String> themes = Themes.NAMES.subList(0, 1);
  @Nullable Rgb color;
  @Nullable Rgb background;
  boolean transparent;
  Light.@Nullable Kind lights;
  double lightTurn;
  double lightLift;

  @Nullable Size size;
  @Nullable Double yaw;
  @Nullable Double pitch;
  double zoom = 1;
  double panX;
  double panY;
  boolean orthographic;
  boolean stats;
  boolean card;
  @Nullable Motion motion;
  @Nullable Integer frames;
  double fps = 20;
  int filaments = 5;
  boolean each;

  @Nullable String label;
  @Nullable String caption;
  @Nullable String back;
  @Nullable String logo;
  @Nullable Path font;
  Relief relief = Relief.RAISED;
  Scale scale = Scale.AUTO;
  @Nullable Amount max;
  @Nullable Double width;
  @Nullable Double height;
  @Nullable Double gap;
  DayOfWeek weekStart = DayOfWeek.SUNDAY;
  boolean compare;

  ThemeOverrides overrides() {
    return new ThemeOverrides(color, background, transparent, lights, lightTurn, lightLift);
  }

  LayoutOptions layout() {
    return new LayoutOptions(
        label, caption, back, logo, font, relief, scale, max, width, height, gap, weekStart,
        compare);
  }

  OutputOptions output() {
    // An orbit must fit end-on too, which leaves a small city beside a card's text.
    Motion usualMotion = card ? Motion.SWAY : Motion.ORBIT;
    Overlay footer = stats ? Overlay.STATS : Overlay.NONE;
    return new OutputOptions(
        new PoseOptions(yaw, pitch, zoom, panX, panY, orthographic),
        size,
        card ? Overlay.CARD : footer,
        new Animation(
            requireNonNullElse(motion, usualMotion),
            requireNonNullElse(frames, Animation.USUAL_FRAMES),
            fps,
            frames == null),
        filaments,
        each);
  }

  /** What may be read, as paths. */
  List<String> inputs() {
    List<String> names = new ArrayList<>(themes);
    names.add(requireNonNullElse(logo, ""));
    names.add(Objects.toString(font, ""));
    return List.copyOf(names);
  }
}
