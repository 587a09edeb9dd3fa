package skyline.internal.logo.svg;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions.FillRule;
import skyline.internal.geometry.RingIndex;

/**
 * A picture that can be asked its colour at any point. No shape is ever cut from another, so shapes
 * may cross themselves, touch or be slivers.
 */
public sealed interface Drawing {
  Drawing EMPTY = new Group(List.of(), 1);

  Paint at(Coordinate point);

  /** Every line across which the colour may change. */
  Outline edges();

  Drawing transformed(AffineTransformation transform);

  /** An area of one colour. */
  record Shape(Outline edges, RingIndex index, FillRule rule, Paint paint) implements Drawing {
    Shape(Outline edges, FillRule rule, Paint paint) {
      this(edges, new RingIndex(edges), rule, paint);
    }

    @Override
    public Paint at(Coordinate point) {
      return rule.fills(index.winding(point.x, point.y)) ? paint : Paint.NONE;
    }

    @Override
    public Drawing transformed(AffineTransformation transform) {
      return new Shape(edges.transformed(transform), rule, paint);
    }
  }

  /** Drawings painted in order, and then faded together. */
  record Group(List<Drawing> members, double opacity) implements Drawing {
    @Override
    public Paint at(Coordinate point) {
      Paint seen = Paint.NONE;
      for (int i = members.size() - 1; i >= 0 && seen.alpha() < 1; i--) {
        Paint below = members.get(i).at(point);
        seen = below.alpha() == 0 ? seen : seen.over(below);
      }
      return seen.times(opacity);
    }

    @Override
    public Outline edges() {
      return Outline.join(members.stream().map(Drawing::edges).toList());
    }

    @Override
    public Drawing transformed(AffineTransformation transform) {
      return new Group(
          members.stream().map(member -> member.transformed(transform)).toList(), opacity);
    }
  }

  /** Content that shows where its mask is opaque, or else where it is bright. */
  record Masked(Drawing content, Drawing mask, boolean byAlpha) implements Drawing {
    @Override
    public Paint at(Coordinate point) {
      Paint paint = content.at(point);
      if (paint.alpha() == 0) {
        return paint;
      }
      Paint window = mask.at(point);
      return paint.times(byAlpha ? window.alpha() : window.brightness());
    }

    @Override
    public Outline edges() {
      return Outline.join(List.of(content.edges(), mask.edges()));
    }

    @Override
    public Drawing transformed(AffineTransformation transform) {
      return new Masked(content.transformed(transform), mask.transformed(transform), byAlpha);
    }
  }
}
