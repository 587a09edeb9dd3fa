package skyline.internal.logo.svg;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;
import skyline.internal.lettering.InputFile;

/** An SVG file's elements, and the links between them. */
final class SvgDocument {
  /** Illustrator and others name their styles so. The parser expands none, and fetches nothing. */
  private static final Pattern ENTITY =
      Pattern.compile("<!ENTITY\\s++(\\S++)\\s++(?:\"([^\"]*+)\"|'([^']*+)')");

  private final Element root;
  private final Map<String, Element> byId = new HashMap<>();

  SvgDocument(InputFile file) {
    String text = file.text();
    Parser parser = Parser.xmlParser().setTrackPosition(true);
    Element svg = Jsoup.parse(text, "", parser).selectFirst("*|svg");
    if (svg == null) {
      throw file.unusable("it is not SVG; save it as plain, uncompressed SVG");
    }
    if (svg.childNodeSize() > 0 && !isClosed(svg)) {
      throw file.unusable("it is cut short; save it again");
    }
    root = svg;
    String prefix = svg.tagName().substring(0, svg.tagName().indexOf(':') + 1);
    Map<String, String> entities = entities(text.substring(0, svg.sourceRange().startPos()));
    for (Element element : svg.getAllElements()) {
      if (!prefix.isEmpty() && element.tagName().startsWith(prefix)) {
        element.tagName(element.tagName().substring(prefix.length()));
      }
      for (Attribute attribute : element.attributes()) {
        attribute.setValue(entities.getOrDefault(attribute.getValue(), attribute.getValue()));
      }
      byId.putIfAbsent(element.id(), element);
    }
    byId.remove("");
  }

  Element root() {
    return root;
  }

  /** The element of this file that "url(#id)" names. */
  @Nullable Element target(String url) {
    int start = url.indexOf('(') + 1;
    int end = url.indexOf(')');
    return end < 0 ? null : linked(url.substring(start, end).replaceAll("['\"]", ""));
  }

  /** The element of this file that another's href names, whatever its namespace's prefix. */
  @Nullable Element original(Element copy) {
    for (Attribute attribute : copy.attributes()) {
      if (attribute.getKey().equals("href") || attribute.getKey().endsWith(":href")) {
        return linked(attribute.getValue());
      }
    }
    return null;
  }

  private @Nullable Element linked(String link) {
    return link.strip().startsWith("#") ? byId.get(link.strip().substring(1)) : null;
  }

  private static Map<String, String> entities(String prolog) {
    Map<String, String> entities = new HashMap<>();
    Matcher entity = ENTITY.matcher(prolog);
    while (entity.find()) {
      entities.put("&" + entity.group(1) + ";", entity.group(entity.start(2) < 0 ? 3 : 2));
    }
    return entities;
  }

  private static boolean isClosed(Element element) {
    return element.endSourceRange().isTracked() && !element.endSourceRange().isImplicit();
  }
}
