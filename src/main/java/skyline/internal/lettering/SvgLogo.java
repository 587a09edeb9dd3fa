package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;

/**
 * Walks an SVG, following its groups, clones, clips and masks. Each shape goes to NanoSVG alone,
 * inside the opening tags of everything around it.
 */
final class SvgLogo {
  private static final int MOST_ELEMENTS = 5000;
  private static final int MOST_DEPTH = 50;
  private static final SvgViewport DEFAULT_PAGE = new SvgViewport(0, 0, 300, 150);
  private static final Map<String, String> DEFAULT_PAINT =
      Map.of("fill", "black", "stroke", "none", "opacity", "1", "fill-opacity", "1");

  /** Where an element stands. In a clip path, shapes count whatever their paint. */
  private record Context(String openTags, int depth, boolean clipping) {
    Context inside(Map<String, String> properties) {
      return new Context(openTags + tag("g", properties, ">"), depth + 1, clipping);
    }
  }

  private final LetteringFile file;
  private final Element svg;
  private final SvgStyles styles;
  private final SvgViewport page;
  private int elements;

  private SvgLogo(LetteringFile file, Element svg) {
    this.file = file;
    this.svg = svg;
    styles = new SvgStyles(svg);
    page = SvgViewport.viewBox(styles.of(svg), DEFAULT_PAGE.place(styles.of(svg)));
  }

  static Outline read(LetteringFile file) {
    String text = file.text();
    Parser parser = Parser.xmlParser().setTrackPosition(true);
    Element svg = Jsoup.parse(text, "", parser).selectFirst("svg");
    if (svg == null) {
      throw file.unusable("it is not SVG; save it as plain, uncompressed SVG");
    }
    if (svg.childNodeSize() > 0 && !isClosed(svg)) {
      throw file.unusable("it is cut short; save it again");
    }
    Outline logo = Regions.outline(new SvgLogo(file, svg).ink());
    if (logo.isEmpty()) {
      throw file.unusable("it has no visible shapes on its page");
    }
    return logo;
  }

  private static boolean isClosed(Element element) {
    return element.endSourceRange().isTracked() && !element.endSourceRange().isImplicit();
  }

  private Geometry ink() {
    Context root = new Context(tag("svg", page.attributes(), ">"), 0, false);
    Geometry ink = Stencil.ofDrawing(children(svg, root.inside(styles.of(svg))));
    if (!svg.hasAttr("viewBox")) {
      return ink;
    }
    return Regions.intersection(ink, union(shape("rect", page.attributes(), root)));
  }

  private List<Layer> layers(Element element, Context context) {
    if (++elements > MOST_ELEMENTS || context.depth() > MOST_DEPTH) {
      throw file.unusable("it passes the limit of 5,000 shapes or 50 nested groups; simplify it");
    }
    Map<String, String> properties = styles.of(element);
    if ("none".equals(properties.get("display")) || "hidden".equals(properties.get("visibility"))) {
      return List.of();
    }
    List<Layer> layers =
        switch (element.tagName()) {
          case "g", "a", "switch" -> children(element, context.inside(properties));
          case "svg" -> viewport(element, page.place(properties), context);
          case "use" -> cloned(properties, context.inside(properties));
          case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon" ->
              shape(element.tagName(), properties, context);
          case "text", "flowRoot", "image" -> {
            if (element.hasText() || element.nameIs("image")) {
              throw file.unusable("it holds text or a bitmap; convert those to paths");
            }
            yield List.of();
          }
          default -> List.of();
        };
    return cut(cut(layers, "clip-path", properties, context), "mask", properties, context);
  }

  private List<Layer> children(Element parent, Context context) {
    List<Layer> layers = new ArrayList<>();
    for (Element child : parent.children()) {
      layers.addAll(layers(child, context));
    }
    return layers;
  }

  private List<Layer> viewport(Element element, SvgViewport place, Context context) {
    Map<String, String> properties = styles.of(element);
    properties.put("transform", place.fitting(properties));
    return children(element, context.inside(properties));
  }

  private List<Layer> cloned(Map<String, String> use, Context context) {
    String link = use.getOrDefault("href", use.getOrDefault("xlink:href", ""));
    Element original = link.startsWith("#") ? target(link) : null;
    if (original == null) {
      throw file.unusable("it clones a shape that is not in the file; convert clones to paths");
    }
    SvgViewport place = page.place(use);
    return original.nameIs("symbol")
        ? viewport(original, place, context)
        : layers(original, context.inside(Map.of("transform", place.fitting(Map.of()))));
  }

  /** The layers, cut down to what the element's clip path or mask shows. */
  private List<Layer> cut(
      List<Layer> layers, String property, Map<String, String> properties, Context context) {
    Element window = target(properties.getOrDefault(property, ""));
    if (window == null) {
      return layers;
    }
    Map<String, String> own = styles.of(window);
    if ("objectBoundingBox"
        .equals(own.getOrDefault("clipPathUnits", own.get("maskContentUnits")))) {
      throw file.unusable("it has a clip or mask in relative units; apply it to the paths");
    }
    Map<String, String> fresh = new HashMap<>(DEFAULT_PAINT);
    fresh.put("transform", properties.getOrDefault("transform", ""));
    boolean clipping = !window.nameIs("mask");
    Context around = new Context(context.openTags(), context.depth(), clipping);
    List<Layer> shapes = children(window, around.inside(fresh).inside(own));
    Geometry shown =
        clipping || "alpha".equals(own.get("mask-type")) ? union(shapes) : Stencil.ofMask(shapes);
    return layers.stream()
        .map(layer -> new Layer(Regions.intersection(layer.area(), shown), layer.brightness()))
        .toList();
  }

  /** The element that "#id" or "url(#id)" names. */
  private @Nullable Element target(String link) {
    String id = link.substring(link.indexOf('#') + 1).replaceAll("[)'\"]", "");
    return id.isEmpty() ? null : svg.getElementById(id);
  }

  private List<Layer> shape(String name, Map<String, String> given, Context context) {
    Map<String, String> properties = new HashMap<>(given);
    if (context.clipping()) {
      properties.putAll(DEFAULT_PAINT);
      properties.put("fill-rule", given.getOrDefault("clip-rule", "nonzero"));
    }
    return SvgShape.layers(context.openTags() + tag(name, properties, "/>"), file);
  }

  private static Geometry union(List<Layer> layers) {
    return Regions.union(layers.stream().map(Layer::area).toList());
  }

  private static String tag(String name, Map<String, String> properties, String end) {
    StringBuilder tag = new StringBuilder("<").append(name);
    properties.forEach(
        (key, value) -> {
          if (key.matches("[\\w-]+")) {
            tag.append(' ').append(key).append("=\"");
            tag.append(value.replaceAll("[<>\"]", "")).append('"');
          }
        });
    return tag.append(end).toString();
  }
}
