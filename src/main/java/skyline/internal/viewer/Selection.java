package skyline.internal.viewer;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;

/** What the user has picked out: the day pointed at, a pinned day, and one strip or part. */
final class Selection {
  private static final int ALL = -1;
  private static final double DIMMED = -0.85;

  private final List<CityStrip> strips;
  private final List<String> parts;
  private @Nullable Column pointed;
  private @Nullable Column pinned;
  private int step = ALL;

  Selection(Scene scene) {
    strips = scene.city().strips();
    parts = scene.legend().entries().stream().map(Legend.Item::name).toList();
  }

  @Nullable Column pointed() {
    return pointed;
  }

  @Nullable Column pinned() {
    return pinned;
  }

  /** Says whether that is another day than before. */
  boolean pointAt(@Nullable Column day) {
    boolean changed = !isSameDay(day, pointed);
    pointed = day;
    return changed;
  }

  /** A click on the pinned day, or beside the city, lets it go. */
  void click(@Nullable Column day) {
    pinned = isSameDay(day, pinned) ? null : day;
  }

  /** Goes through the strips, or a lone strip's parts, and then back to all. False with neither. */
  boolean step(int direction) {
    int count = strips.size() > 1 ? strips.size() : parts.size();
    step = Math.floorMod(step + 1 + direction, count + 1) - 1;
    return count > 0;
  }

  @Nullable CityStrip strip() {
    return step == ALL || strips.size() == 1 ? null : strips.get(step);
  }

  @Nullable String part() {
    return step == ALL || strips.size() > 1 ? null : parts.get(step);
  }

  void clear() {
    pinned = null;
    step = ALL;
  }

  /** A value, so that the renderer can tell when nothing has changed. */
  Emphasis emphasis(boolean withPointer) {
    return new Picked(withPointer ? pointed : null, pinned, strip() == null ? ALL : step, part());
  }

  private record Picked(
      @Nullable Column pointed, @Nullable Column pinned, int strip, @Nullable String part)
      implements Emphasis {
    @Override
    public double of(Column column, @Nullable NamedMaterial material) {
      if (isSameDay(column, pointed) || isSameDay(column, pinned)) {
        return 1;
      }
      boolean otherStrip = strip != ALL && column.strip() != strip;
      boolean otherPart = part != null && material != null && !material.name().equals(part);
      return otherStrip || otherPart ? DIMMED : 0;
    }
  }

  /** The nearest column or idle tile at (x, y) of the picture, from -1 to 1. */
  static @Nullable Column dayAt(City city, Camera camera, double x, double y) {
    Vector3f origin = camera.unproject(x, y, -1);
    Vector3f direction = camera.unproject(x, y, 1).sub(origin);
    float half = (float) city.pitchMm() / 2;
    float base = (float) city.plinth().heightMm();
    Vector3f least = new Vector3f();
    Vector3f most = new Vector3f();
    Vector2f span = new Vector2f();
    Column nearest = null;
    float distance = Float.MAX_VALUE;
    for (Column column : city.columns()) {
      least.set(column.xMm() - half, column.yMm() - half, base);
      most.set(column.xMm() + half, column.yMm() + half, base + column.heightMm() + half / 50);
      if (Intersectionf.intersectRayAab(origin, direction, least, most, span)
          && span.x < distance) {
        distance = span.x;
        nearest = column;
      }
    }
    return nearest;
  }

  /** Each theme has its own copy of a column. */
  static boolean isSameDay(@Nullable Column one, @Nullable Column other) {
    return (one == null || other == null)
        ? one == null && other == null
        : one.strip() == other.strip() && one.date().equals(other.date());
  }
}
