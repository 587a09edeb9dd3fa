package skyline.internal.render.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import skyline.Contributions;
import skyline.SkylineBuilder;
import skyline.internal.picture.Picture;

/** An SVG, written and read back. */
record Drawing(String text, Document document) {
  static Drawing of(Picture picture) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Svg.write(picture, out);
    return parse(out);
  }

  static Drawing of(SkylineBuilder options, Contributions days) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    options.build().write(days, "svg", out);
    return parse(out);
  }

  private static Drawing parse(ByteArrayOutputStream svg) throws Exception {
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.toByteArray()));
    return new Drawing(svg.toString(UTF_8), document);
  }

  /** As librsvg draws it, with no animation. */
  BufferedImage pixels() throws Exception {
    Process rsvg = new ProcessBuilder("rsvg-convert").redirectErrorStream(true).start();
    try (OutputStream in = rsvg.getOutputStream()) {
      in.write(text.getBytes(UTF_8));
    }
    byte[] png = rsvg.getInputStream().readAllBytes();
    assertThat(rsvg.waitFor()).as(() -> new String(png, UTF_8)).isZero();
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  List<Element> all(String tag) {
    return elements(document.getElementsByTagName(tag));
  }

  String textOf(String tag) {
    return all(tag).get(0).getTextContent();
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
        .map(
            column ->
                hull(
                    elements(column.getChildNodes()).stream()
                        .filter(path -> path.hasAttribute("fill"))
                        .flatMap(face -> corners(face.getAttribute("d"), unitsPerPixel).stream())
                        .toList()))
        .toList();
  }

  static Geometry hull(List<Coordinate> points) {
    return new GeometryFactory()
        .createMultiPointFromCoords(points.toArray(Coordinate[]::new))
        .convexHull();
  }

  private static List<Coordinate> corners(String path, double unitsPerPixel) {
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
    return points;
  }

  private static List<Element> elements(NodeList nodes) {
    List<Element> elements = new ArrayList<>();
    for (int i = 0, count = nodes.getLength(); i < count; i++) {
      elements.add((Element) nodes.item(i));
    }
    return elements;
  }
}
