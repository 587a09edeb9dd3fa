package skyline.internal.logo.svg;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import skyline.internal.color.CssColor;

/** Reads an SVG's fills and strokes, each as one colour, and notes those that it cannot read. */
record SvgPaints(SvgDocument document, SvgStyles styles, Set<String> unread) {
  private static final int MOST_GRADIENT_LINKS = 8;

  /** The paint that "fill" or "stroke" names, with its opacity. */
  Paint of(SvgProperties properties, String name, String otherwise) {
    return paint(properties.get(name, otherwise), properties)
        .times(properties.share(name + "-opacity", 1));
  }

  private Paint paint(String value, SvgProperties properties) {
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

  private Paint color(String value, SvgProperties properties) {
    if (value.equalsIgnoreCase("none")) {
      return Paint.NONE;
    }
    if (value.equalsIgnoreCase("currentColor")) {
      return color(properties.get("color", "black"), SvgProperties.NONE);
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
      SvgProperties properties = styles.inPlace(stops.get(i));
      Paint paint =
          color(properties.get("stop-color", "black"), properties)
              .times(properties.share("stop-opacity", 1));
      double offset = properties.share("offset", 0);
      double share = Math.max(0, (radial ? offset * offset : offset) - covered);
      sum = sum.plus(paint.plus(i == 0 ? paint : previous).times(share / 2));
      covered += share;
      previous = paint;
    }
    return sum.plus(previous.times(1 - covered));
  }
}
