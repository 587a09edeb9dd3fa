package skyline.internal.logo.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector;

/** Works out each SVG element's properties from its attributes, the style sheets and its parent. */
final class SvgStyles {
  private static final Pattern COMMENT = Pattern.compile("/\\*.*?(\\*/|\\z)", Pattern.DOTALL);
  private static final Pattern AT_RULE =
      Pattern.compile(
          "@(?:[^{;(\"']++|\\([^)]*+\\)|\"[^\"]*+\"|'[^']*+')*+(;|\\{(?:[^{}]++|\\{[^{}]*+})*+})");
  private static final Pattern VARIABLE =
      Pattern.compile("var\\(\\s*+(--[\\w-]++)\\s*+(?:,(.*))?\\)");
  private static final Pattern INHERITED =
      Pattern.compile("(fill|stroke|--).*|color|visibility|clip-rule|paint-order");
  private static final Set<String> COLORS = Set.of("fill", "stroke", "stop-color", "color");
  private static final String IMPORTANT = "!important";
  private static final int ID_WEIGHT = 10_000;
  private static final int CLASS_WEIGHT = 100;

  private record Declaration(String property, String value, boolean important) {}

  private record Rule(String selector, List<Declaration> declarations) {
    int specificity() {
      int sum = 0;
      char previous = ' ';
      for (int i = 0; i < selector.length(); i++) {
        char c = selector.charAt(i);
        boolean startsType = Character.isLetter(c) && " >+~".indexOf(previous) >= 0;
        sum += c == '#' ? ID_WEIGHT : ".[:".indexOf(c) >= 0 ? CLASS_WEIGHT : startsType ? 1 : 0;
        previous = c;
      }
      return sum;
    }
  }

  private final IdentityHashMap<Element, List<Declaration>> fromSheets = new IdentityHashMap<>();

  SvgStyles(Element svg) {
    for (Rule rule : rules(svg)) {
      for (Element element : matches(rule, svg)) {
        fromSheets.computeIfAbsent(element, key -> new ArrayList<>()).addAll(rule.declarations);
      }
    }
  }

  /** The element's attributes and properties, when drawn as a child or a clone of another. */
  SvgProperties of(Element element, SvgProperties parent) {
    Map<String, String> properties = new HashMap<>(parent.values());
    properties.keySet().removeIf(name -> !INHERITED.matcher(name).matches());
    Map<String, String> own = declared(element);
    own.values().removeAll(Set.of("", "inherit", "unset"));
    properties.putAll(own);
    Map<String, String> variables = Map.copyOf(properties);
    properties.replaceAll((name, value) -> substituted(value, variables));
    return new SvgProperties(properties);
  }

  /** For a clip, mask or gradient stop, which inherits from where it stands in the file. */
  SvgProperties inPlace(Element element) {
    List<Element> parents = element.parents();
    SvgProperties inherited = SvgProperties.NONE;
    for (int i = parents.size() - 1; i >= 0; i--) {
      inherited = of(parents.get(i), inherited);
    }
    return of(element, inherited);
  }

  private Map<String, String> declared(Element element) {
    Map<String, String> own = new HashMap<>();
    for (Attribute attribute : element.attributes()) {
      own.put(attribute.getKey(), attribute.getValue().strip());
    }
    List<Declaration> declarations = new ArrayList<>(fromSheets.getOrDefault(element, List.of()));
    declarations.addAll(declarations(COMMENT.matcher(element.attr("style")).replaceAll("")));
    declarations.sort(Comparator.comparing(Declaration::important));
    for (Declaration declaration : declarations) {
      // Design tools write a plain colour and then a wide-gamut one, for readers that know it.
      if (!(own.containsKey(declaration.property) && isUnknownColor(declaration))) {
        own.put(declaration.property, declaration.value);
      }
    }
    return own;
  }

  private static boolean isUnknownColor(Declaration declaration) {
    return COLORS.contains(declaration.property)
        && declaration.value.matches("(color|color-mix|(ok)?l(ab|ch)|hwb)\\(.*");
  }

  /** A value that is a custom property's name gives way to that property, or to its fallback. */
  private static String substituted(String value, Map<String, String> variables) {
    Matcher variable = VARIABLE.matcher(value);
    if (!variable.matches()) {
      return value;
    }
    String fallback = variable.group(2) == null ? value : variable.group(2).strip();
    return variables.getOrDefault(variable.group(1), fallback);
  }

  private static List<Declaration> declarations(String block) {
    List<Declaration> declarations = new ArrayList<>();
    for (String declaration : block.split(";", 0)) {
      String[] pair = declaration.split(":", 2);
      if (pair.length == 2) {
        String name = pair[0].strip();
        String property = name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT);
        String value = pair[1].replace(IMPORTANT, "").strip();
        declarations.add(new Declaration(property, value, pair[1].contains(IMPORTANT)));
      }
    }
    return declarations;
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
            rules.add(new Rule(selector.strip(), declarations(halves[1])));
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
