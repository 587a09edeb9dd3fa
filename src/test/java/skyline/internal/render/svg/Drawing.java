package skyline.internal.render.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import skyline.internal.picture.Picture;

/** A shot's SVG, written and read back. */
record Drawing(String text, Document document) {
  static Drawing of(Picture picture) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Svg.write(picture, out);
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(out.toByteArray()));
    return new Drawing(out.toString(UTF_8), document);
  }

  List<Element> all(String tag) {
    return elements(document.getElementsByTagName(tag));
  }

  /** Each column's outline in pixels, in the order of painting. */
  List<Geometry> columns() {
    Element root = document.getDocumentElement();
    double unitsPerPixel =
        Double.parseDouble(root.getAttribute("viewBox").split(" ", -1)[2])
            / Double.parseDouble(root.getAttribute("width"));
    return all("g").stream()
        .filter(group -> group.getAttribute("style").startsWith("--t:"))
        .flatMap(wave -> elements(wave.getChildNodes()).stream())
        .map(column -> column.hasChildNodes() ? (Element) column.getFirstChild() : column)
        .map(outline -> convex(outline.getAttribute("d"), unitsPerPixel))
        .toList();
  }

  static Geometry hull(List<Coordinate> points) {
    return new GeometryFactory()
        .createMultiPointFromCoords(points.toArray(Coordinate[]::new))
        .convexHull();
  }

  private static Geometry convex(String path, double unitsPerPixel) {
    double[] steps =
        Pattern.compile("-?\\d+")
            .matcher(path)
            .results()
            .mapToDouble(number -> Double.parseDouble(number.group()) / unitsPerPixel)
            .toArray();
    List<Coordinate> points = new ArrayList<>();
    Coordinate pen = new Coordinate(0, 0);
    for (int i = 0; i < steps.length; i += 2) {
      pen = new Coordinate(pen.x + steps[i], pen.y + steps[i + 1]);
      points.add(pen);
    }
    return hull(points);
  }

  private static List<Element> elements(NodeList nodes) {
    List<Element> elements = new ArrayList<>();
    for (int i = 0, count = nodes.getLength(); i < count; i++) {
      elements.add((Element) nodes.item(i));
    }
    return elements;
  }
}
