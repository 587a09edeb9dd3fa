package skyline.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Wording;
import skyline.internal.image.PngEncoder;
import skyline.internal.lettering.Typeface;
import skyline.internal.picture.graphic.Bitmap;
import skyline.internal.picture.graphic.Block;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.picture.graphic.Label;
import skyline.internal.picture.graphic.Shapes;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.scene.appearance.Rgb;

/** A line of text as a small picture, for where only a picture can be shown. It needs no OpenGL. */
public final class Notice {
  private static final int WIDTH = 640;
  private static final int MARGIN = 24;
  private static final int LINE = 24;
  private static final int CAP_HEIGHT = 12;
  private static final int LONGEST = 300;
  private static final Rgb PLATE = new Rgb(0x161b22);
  private static final Ink HEADING = Ink.of(new Rgb(0x39d353));
  private static final Ink TEXT = Ink.of(new Rgb(0xf0f6fc));

  private Notice() {}

  public static byte[] png(String text) {
    Bitmap bitmap = Bitmap.of(graphic(text), 1);
    return PngEncoder.of(bitmap.width(), bitmap.topDown());
  }

  /** Its text is the reader's own font, in the lines that the PNG has. */
  public static byte[] svg(String text) {
    List<String> lines = lines(text);
    Markup svg =
        Markup.of(
                "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}'",
                WIDTH,
                height(lines))
            .add(" font-family='Helvetica,Arial,sans-serif' font-size='16'>")
            .add("<rect width='100%' height='100%' rx='{}' fill='{}'/>", CAP_HEIGHT, PLATE);
    for (int i = 0; i < lines.size(); i++) {
      svg.add(
          "<text x='{}' y='{}' fill='{}'>{}</text>",
          MARGIN,
          baseline(i),
          ink(i).color(),
          Markup.escaped(lines.get(i)));
    }
    return svg.add("</svg>\n").toString().getBytes(UTF_8);
  }

  private static Graphic graphic(String text) {
    List<String> lines = lines(text);
    Block block = new Block(WIDTH);
    block.fill(Shapes.rounded(new Box(0, -height(lines), WIDTH, 0), CAP_HEIGHT), Ink.of(PLATE));
    for (int i = 0; i < lines.size(); i++) {
      block.write(label(lines.get(i)).in(ink(i)).cut(WIDTH - 2 * MARGIN), MARGIN, -baseline(i));
    }
    return block.at(0, 0);
  }

  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>(List.of("Skyline"));
    String line = "";
    for (String word : Wording.oneLine(text, LONGEST).split(" ", -1)) {
      if (!line.isEmpty() && label(line + word).width() > WIDTH - 2 * MARGIN) {
        lines.add(line.strip());
        line = "";
      }
      line += word + " ";
    }
    lines.add(line.strip());
    return lines;
  }

  private static Label label(String words) {
    return Label.regular(words, Typeface.builtIn(), CAP_HEIGHT, TEXT);
  }

  private static Ink ink(int line) {
    return line == 0 ? HEADING : TEXT;
  }

  private static int baseline(int line) {
    return MARGIN + CAP_HEIGHT + line * LINE;
  }

  private static int height(List<String> lines) {
    return baseline(lines.size() - 1) + MARGIN;
  }
}
