package skyline.internal.logo.svg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.jsoup.nodes.Element;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Pen;
import skyline.internal.geometry.Regions.FillRule;
import skyline.internal.lettering.InputFile;

/** Walks an SVG, following its groups, clones, clips and masks, and builds its drawing. */
public final class SvgReader {
  private static final int MOST_ELEMENTS = 5000;
  private static final int MOST_DEPTH = 50;
  private static final int MOST_POINTS = 1_000_000;
  private static final SvgViewport DEFAULT_PAGE = new SvgViewport(0, 0, 300, 150);
  private static final Set<String> SHAPES =
      Set.of("path", "rect", "circle", "ellipse", "line", "polyline", "polygon");
  private static final Set<String> OTHER_DRAWN =
      Set.of("g", "a", "switch", "svg", "use", "text", "flowRoot", "image");

  /** A shape that is blurred by more than this share of its size is a glow or a shadow. */
  private static final double MOST_BLUR = 0.02;

  /**
   * An element's properties and where it stands. In a clip path, shapes count whatever their paint.
   */
  private record ElementState(
      SvgProperties properties, SvgViewport viewport, int depth, boolean clipping) {
    String get(String property) {
      return properties.get(property);
    }

    ElementState inside(SvgProperties own) {
      return new ElementState(own, viewport, depth + 1, clipping);
    }

    boolean isVisible() {
      return !get("visibility").equals("hidden") && !get("visibility").equals("collapse");
    }
  }

  private final InputFile file;
  private final SvgDocument document;
  private final SvgStyles styles;
  private final SvgPaints paints;
  private int elements;
  private int clipElements;
  private int points;

  public SvgReader(InputFile file) {
    this.file = file;
    document = new SvgDocument(file);
    styles = new SvgStyles(document.root());
    paints = new SvgPaints(document, styles, new LinkedHashSet<>());
  }

  /** In the units of the file's viewBox, outside which nothing shows. */
  public Drawing drawing() {
    Element svg = document.root();
    SvgProperties properties = styles.of(svg, SvgProperties.NONE);
    SvgViewport page = DEFAULT_PAGE.place(properties).viewBox(properties);
    ElementState context = new ElementState(properties, page, 0, false);
    Drawing content = children(svg, context);
    Drawing drawing = finished(svg.hasAttr("viewBox") ? page.clip(content) : content, context);
    DoubleStream numbers = drawing.edges().rings().stream().flatMapToDouble(Arrays::stream);
    checkRange(numbers.allMatch(number -> Math.abs(number) < Float.MAX_VALUE));
    return drawing;
  }

  /** The paints of the drawing that stand in for what the file said. */
  public Set<String> unreadPaints() {
    return paints.unread();
  }

  private Drawing element(Element element, ElementState parent) {
    count(parent);
    ElementState context = parent.inside(styles.of(element, parent.properties));
    if (!isDrawn(element) || context.get("display").equals("none")) {
      return Drawing.EMPTY;
    }
    Drawing content =
        switch (element.tagName()) {
          case "g", "a" -> children(element, context);
          case "switch" ->
              element.children().stream()
                  .filter(SvgReader::isDrawn)
                  .findFirst()
                  .map(choice -> element(choice, context))
                  .orElse(Drawing.EMPTY);
          case "svg" -> viewport(element, context.viewport.place(context.properties), context);
          case "use" -> cloned(element, context);
          case "text", "flowRoot", "image" -> {
            if (context.isVisible() && (element.hasText() || element.nameIs("image"))) {
              throw file.unusable("it holds text or a bitmap; convert those to paths");
            }
            yield Drawing.EMPTY;
          }
          default -> context.isVisible() ? shape(element.tagName(), context) : Drawing.EMPTY;
        };
    return finished(content, context);
  }

  /** Whether a viewer with no extensions, set to English, draws the element where it stands. */
  private static boolean isDrawn(Element element) {
    return (SHAPES.contains(element.tagName()) || OTHER_DRAWN.contains(element.tagName()))
        && !element.hasAttr("requiredExtensions")
        && (!element.hasAttr("systemLanguage")
            || Arrays.stream(element.attr("systemLanguage").split(",", 0))
                .anyMatch(tag -> (tag.strip() + "-").startsWith("en-")));
  }

  private Drawing children(Element parent, ElementState context) {
    return new Drawing.Group(
        parent.children().stream().map(child -> element(child, context)).toList(), 1);
  }

  private Drawing viewport(Element element, SvgViewport place, ElementState context) {
    if (place.width() <= 0 || place.height() <= 0) {
      return Drawing.EMPTY;
    }
    SvgViewport box = place.viewBox(context.properties);
    ElementState within =
        new ElementState(context.properties, box, context.depth, context.clipping);
    Drawing content = children(element, within).transformed(place.fitting(context.properties));
    String overflow = context.get("overflow");
    return overflow.equals("visible") || overflow.equals("auto") ? content : place.clip(content);
  }

  private Drawing cloned(Element use, ElementState context) {
    Element original = document.original(use);
    if (original == null) {
      throw file.unusable("it clones a shape that is not in the file; convert clones to paths");
    }
    SvgViewport place = context.viewport.place(context.properties);
    if (!original.nameIs("symbol") && !original.nameIs("svg")) {
      return element(original, context)
          .transformed(AffineTransformation.translationInstance(place.x(), place.y()));
    }
    SvgProperties own = styles.of(original, context.properties);
    Map<String, String> sized = new HashMap<>(own.values());
    sized.putAll(context.properties.values());
    SvgViewport box = context.viewport.place(new SvgProperties(sized));
    return viewport(original, box, context.inside(own));
  }

  private Drawing shape(String name, ElementState context) {
    SvgProperties properties = context.properties;
    Pen pen = new SvgShape(properties, context.viewport).trace(name);
    double width = properties.number("stroke-width", context.viewport.size(), 1);
    checkRange(pen.isInRange() && Math.abs(width) < Float.MAX_VALUE);
    if (context.clipping) {
      return area(pen.outline(), context.get("clip-rule"), Paint.WHITE);
    }
    Drawing fill =
        area(pen.outline(), context.get("fill-rule"), paints.of(properties, "fill", "black"));
    Paint paint = paints.of(properties, "stroke", "none");
    if (paint.alpha() == 0 || width <= 0) {
      return fill;
    }
    Outline border = new SvgStroke(properties, context.viewport).around(pen, width);
    Drawing stroke = area(border, "nonzero", paint);
    boolean strokeFirst = context.get("paint-order").matches("(markers\\s+)?stroke.*");
    return new Drawing.Group(strokeFirst ? List.of(stroke, fill) : List.of(fill, stroke), 1);
  }

  private Drawing area(Outline edges, String rule, Paint paint) {
    points += edges.pointCount();
    if (points > MOST_POINTS) {
      throw file.unusable("it passes the limit of 1,000,000 points; simplify it");
    }
    FillRule fill = rule.equals("evenodd") ? FillRule.EVEN_ODD : FillRule.NON_ZERO;
    return paint.alpha() == 0 ? Drawing.EMPTY : new Drawing.Shape(edges, fill, paint);
  }

  /** An element's content after its filter, clip, mask, opacity and transform. */
  private Drawing finished(Drawing content, ElementState context) {
    Drawing drawing = masked(content, "clip-path", context);
    if (!context.clipping) {
      double opacity = isGlow(content, context) ? 0 : context.properties.share("opacity", 1);
      drawing = new Drawing.Group(List.of(masked(drawing, "mask", context)), opacity);
    }
    AffineTransformation transform = context.properties.transform();
    return transform.isIdentity() ? drawing : drawing.transformed(transform);
  }

  /** Whether the element's filter leaves nothing of it but a blur. */
  private boolean isGlow(Drawing content, ElementState context) {
    Element filter = document.target(context.get("filter"));
    Element last = filter == null ? null : filter.lastElementChild();
    return last != null
        && last.tagName().equals("feGaussianBlur")
        && styles.of(last, SvgProperties.NONE).number("stdDeviation", 1, 0)
            > MOST_BLUR * content.edges().bounds().maxExtent();
  }

  private Drawing masked(Drawing content, String property, ElementState context) {
    Element window = document.target(context.get(property));
    if (window == null) {
      return content;
    }
    boolean clipping = !window.nameIs("mask");
    ElementState own =
        new ElementState(styles.inPlace(window), context.viewport, context.depth + 1, clipping);
    count(own);
    Drawing mask = finished(children(window, own), own);
    if (own.get(clipping ? "clipPathUnits" : "maskContentUnits").equals("objectBoundingBox")) {
      Envelope box = content.edges().bounds();
      var toBox = AffineTransformation.scaleInstance(box.getWidth(), box.getHeight());
      mask = mask.transformed(toBox.translate(box.getMinX(), box.getMinY()));
    }
    return new Drawing.Masked(content, mask, clipping || own.get("mask-type").equals("alpha"));
  }

  /** Also ends the walk of a file whose clones, clips or masks refer to themselves. */
  private void count(ElementState context) {
    // A clip is visited again for each shape that uses it.
    boolean tooMany =
        context.clipping ? ++clipElements > 4 * MOST_ELEMENTS : ++elements > MOST_ELEMENTS;
    if (tooMany || context.depth > MOST_DEPTH) {
      throw file.unusable("it passes the limit of 5,000 shapes or 50 nested groups; simplify it");
    }
  }

  private void checkRange(boolean inRange) {
    if (!inRange) {
      throw file.unusable("a number in it is out of range; save it again");
    }
  }
}
