package skyline.internal.render.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import skyline.internal.picture.Picture;
import skyline.internal.render.svg.markup.Markup;

/** Writes a picture as an SVG, painted from back to front, whose columns rise once. */
public final class Svg {
  // The most for each year. The columns give up detail to stay within these.
  private static final int PLAIN_BYTES = 119_900;
  private static final int CARD_BYTES = 149_900;
  private static final int STACKED_BYTES = 159_900;

  /** Fine enough for whole numbers to do, and coarse enough for most steps to have two digits. */
  private static final double UNITS_ALONG = 4800;

  private static final double MM_IN_AN_INCH = 25.4;

  private Svg() {}

  public static void write(Picture picture, OutputStream out) throws IOException {
    write(picture, 0, out);
  }

  /** With so many of its pixels to an inch, or with zero a size in pixels. */
  public static void write(Picture picture, int dpi, OutputStream out) throws IOException {
    int pixel = (int) Math.ceil(UNITS_ALONG / Math.max(picture.width(), picture.height()));
    Layer drawing = new Layer(picture, pixel);
    drawing.defs.rule("{}", RiseAnimation.css(drawing.projection));
    List<ShadedColumn> shaded = new ColumnShader(drawing).backToFront();
    ColumnLayer columns = new ColumnLayer(drawing);
    LampLayer lamps = new LampLayer(drawing);
    OverlayLayer overlay = new OverlayLayer(drawing);
    Markup behind = new BackdropLayer(drawing).draw(shaded).add(lamps.draw(true));
    Markup plinth = new PlinthLayer(drawing).draw(shaded).add(new LetteringLayer(drawing).draw());
    Markup inFront = lamps.draw(false).add(overlay.draw(picture.graphics()));
    inFront.add("<g class='{}'>{}</g>", RiseAnimation.FLAG, overlay.draw(picture.at(0).markers()));
    Markup svg = head(drawing, dpi).add(drawing.defs.markup()).add(behind);

    boolean stacked = !picture.scene().legend().entries().isEmpty();
    int perYear = picture.overlay().isCard() ? CARD_BYTES : stacked ? STACKED_BYTES : PLAIN_BYTES;
    int spent = svg.length() + plinth.length() + inFront.length();
    Markup city = columns.draw(shaded, perYear * drawing.years() - spent);
    boolean fromAbove = drawing.projection.isAbove(drawing.groundMm);
    svg.add(fromAbove ? plinth : city).add(fromAbove ? city : plinth).add(inFront);
    out.write(svg.add("</svg>\n").toString().getBytes(UTF_8));
  }

  private static String length(int pixels, int dpi) {
    return dpi == 0 ? Integer.toString(pixels) : Math.round(MM_IN_AN_INCH * pixels / dpi) + "mm";
  }

  private static Markup head(Layer drawing, int dpi) {
    Picture picture = drawing.picture;
    return Markup.of("<svg xmlns='http://www.w3.org/2000/svg' role='img'")
        .add(" width='{}' height='{}'", length(picture.width(), dpi), length(picture.height(), dpi))
        .add(" viewBox='0 0 {} {}'", drawing.width, drawing.height)
        .add(" stroke-linejoin='round' color-interpolation-filters='sRGB'>")
        .add("<title>{}</title>", Markup.escaped(drawing.city.title()))
        .add("<desc>{}</desc>", Markup.escaped(picture.scene().description()));
  }
}
