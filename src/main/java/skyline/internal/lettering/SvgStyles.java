package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;

/** Folds an SVG's style sheets and style attributes into plain attributes. */
final class SvgStyles {
  private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);
  private static final Pattern AT_RULE =
      Pattern.compile("@[^{;]*+(;|\\{(?:[^{}]++|\\{[^{}]*+})*+})");
  private static final Pattern RGBA = Pattern.compile("rgba\\((.*),([^,]*)\\)");
  private static final int ID_WEIGHT = 100;

  private record Rule(String selector, String declarations) {
    int specificity() {
      return selector.chars().map(c -> c == '#' ? ID_WEIGHT : c == '.' ? 1 : 0).sum();
    }
  }

  private final IdentityHashMap<Element, String> fromSheets = new IdentityHashMap<>();

  SvgStyles(Element svg) {
    for (Rule rule : rules(svg)) {
      for (Element element : matches(rule, svg)) {
        fromSheets.merge(element, rule.declarations() + ";", String::concat);
      }
    }
  }

  /** The element's own attributes and properties, with colours spelled as NanoSVG reads them. */
  Map<String, String> of(Element element) {
    Map<String, String> properties = new LinkedHashMap<>();
    for (Attribute attribute : element.attributes()) {
      properties.put(attribute.getKey(), attribute.getValue().strip());
    }
    String declarations = fromSheets.getOrDefault(element, "") + element.attr("style");
    for (String declaration : declarations.replace("!important", "").split(";", 0)) {
      String[] pair = declaration.split(":", 2);
      if (pair.length == 2) {
        properties.put(pair[0].strip(), pair[1].strip());
      }
    }
    properties.remove("style");
    properties.values().removeIf("inherit"::equals);
    simplifyPaint("fill", properties);
    simplifyPaint("stroke", properties);
    return properties;
  }

  private static void simplifyPaint(String name, Map<String, String> properties) {
    String paint = properties.getOrDefault(name, "").toLowerCase(Locale.ROOT);
    Matcher rgba = RGBA.matcher(paint);
    if (rgba.matches()) {
      properties.put(name, "rgb(" + rgba.group(1) + ")");
      properties.put(name + "-opacity", rgba.group(2).strip());
    } else if (paint.startsWith("url(")) {
      properties.put(name, "gray");
    } else if (!paint.isEmpty()) {
      properties.put(name, paint.replace("transparent", "none").replace("currentcolor", "black"));
    }
  }

  /** Weakest first. Rules for a medium, such as dark pages, are left out. */
  private static List<Rule> rules(Element svg) {
    List<Rule> rules = new ArrayList<>();
    for (Element sheet : svg.getElementsByTag("style")) {
      String css = COMMENT.matcher(sheet.wholeText()).replaceAll("");
      for (String block : AT_RULE.matcher(css).replaceAll("").split("}", 0)) {
        String[] halves = block.split("\\{", 2);
        if (halves.length == 2) {
          for (String selector : halves[0].split(",", 0)) {
            rules.add(new Rule(selector.strip(), halves[1]));
          }
        }
      }
    }
    rules.sort(Comparator.comparingInt(Rule::specificity));
    return rules;
  }

  /** Nothing, for a selector of a state that a still drawing never has, such as :hover. */
  private static List<Element> matches(Rule rule, Element svg) {
    try {
      return svg.select(rule.selector());
    } catch (Selector.SelectorParseException | IllegalArgumentException e) {
      return List.of();
    }
  }
}
