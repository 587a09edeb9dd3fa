package skyline.internal.logo.svg;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import skyline.internal.color.CssColor;

/** Reads an SVG's fills and strokes, each as one colour, and notes those that it cannot read. */
final class SvgPaints {
  private static final int MOST_GRADIENT_LINKS = 8;

  private final SvgDocument document;
  private final SvgStyles styles;
  private final Set<String> unread = new LinkedHashSet<>();

  SvgPaints(SvgDocument document, SvgStyles styles) {
    this.document = document;
    this.styles = styles;
  }

  /** The paint that "fill" or "stroke" names, with its opacity. */
  Paint of(Map<String, String> properties, String name, String otherwise) {
    return paint(properties.getOrDefault(name, otherwise), properties)
        .times(SvgValues.opacity(properties, name + "-opacity"));
  }

  Set<String> unread() {
    return unread;
  }

  private Paint paint(String value, Map<String, String> properties) {
    if (!value.toLowerCase(Locale.ROOT).startsWith("url(")) {
      return color(value, properties);
    }
    Element server = document.target(value);
    if (server != null && server.tagName().endsWith("Gradient")) {
      return mean(stops(server), server.tagName().startsWith("radial"));
    }
    String fallback = value.substring(value.indexOf(')') + 1).strip();
    return color(fallback.isEmpty() ? value : fallback, properties);
  }

  private Paint color(String value, Map<String, String> properties) {
    if (value.equalsIgnoreCase("none")) {
      return Paint.NONE;
    }
    if (value.equalsIgnoreCase("currentColor")) {
      return color(properties.getOrDefault("color", "black"), Map.of());
    }
    // A colour for a printer's profile may follow the plain one.
    CssColor color = CssColor.parse(value.split("\\s(icc-color|device-cmyk)\\(", 2)[0]);
    if (color == null) {
      unread.add(value);
      return Paint.UNREAD;
    }
    return Paint.of(color);
  }

  /** A gradient with no stops of its own takes those of the one that it links to. */
  private List<Element> stops(Element gradient) {
    @Nullable Element holder = gradient;
    for (int links = 0; holder != null && links < MOST_GRADIENT_LINKS; links++) {
      List<Element> stops = holder.getElementsByTag("stop");
      if (!stops.isEmpty()) {
        return stops;
      }
      holder = document.original(holder);
    }
    return List.of();
  }

  /** A gradient's average over its length, or over its disc. */
  private Paint mean(List<Element> stops, boolean radial) {
    Paint sum = Paint.NONE;
    Paint previous = Paint.NONE;
    double covered = 0;
    for (int i = 0; i < stops.size(); i++) {
      Map<String, String> properties = styles.inPlace(stops.get(i));
      Paint paint =
          color(properties.getOrDefault("stop-color", "black"), properties)
              .times(SvgValues.opacity(properties, "stop-opacity"));
      double offset = org.joml.Math.clamp(0, 1, SvgValues.number(properties, "offset", 1, 0));
      double share = Math.max(0, (radial ? offset * offset : offset) - covered);
      sum = sum.plus(paint.plus(i == 0 ? paint : previous).times(share / 2));
      covered += share;
      previous = paint;
    }
    return sum.plus(previous.times(1 - covered));
  }
}
