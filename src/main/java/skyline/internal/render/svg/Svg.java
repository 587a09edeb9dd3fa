package skyline.internal.render.svg;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;

/** Writes a picture as an SVG, painted from back to front, whose columns rise once. */
public final class Svg {
  private static final int BYTES_PER_YEAR = 119_000;

  /** For a card's text, or for stacked columns and their legend. */
  private static final int EXTRA_BYTES_PER_YEAR = 30_000;

  /** Fine enough for whole numbers to do, and coarse enough for most steps to have two digits. */
  private static final double UNITS_ALONG = 4800;

  private Svg() {}

  public static void write(Picture picture, OutputStream out) throws IOException {
    int pixel = (int) Math.ceil(UNITS_ALONG / Math.max(picture.width(), picture.height()));
    DrawContext context = new DrawContext(picture, pixel);
    context.defs.rule(RiseAnimation.css(context));
    List<ShadedColumn> shaded = ShadedColumn.backToFront(context);
    ColumnLayer columns = new ColumnLayer(context, shaded);
    Markup behind = BackdropLayer.draw(context, shaded).add(GlowLayer.lamps(context, true));
    Markup plinth = PlinthLayer.draw(context, shaded).add(LetteringLayer.draw(context));
    OverlayLayer overlay = new OverlayLayer(context);
    Markup inFront = GlowLayer.lamps(context, false).add(overlay.draw(picture.graphics()));
    inFront.add("<g class='{}'>{}</g>", RiseAnimation.FLAG, overlay.draw(picture.at(0).markers()));
    Markup svg = head(context).add(context.defs.markup()).add(behind);

    boolean extra =
        picture.overlay() == Overlay.CARD || !picture.scene().legend().entries().isEmpty();
    int budget = (BYTES_PER_YEAR + (extra ? EXTRA_BYTES_PER_YEAR : 0)) * context.years();
    Markup city = columns.draw(budget - svg.length() - plinth.length() - inFront.length());
    boolean fromAbove = context.projection.isAbove(context.groundMm);
    svg.add(fromAbove ? plinth : city).add(fromAbove ? city : plinth).add(inFront);
    out.write(svg.add("</svg>\n").toString().getBytes(US_ASCII));
  }

  private static Markup head(DrawContext context) {
    Picture picture = context.picture;
    return Markup.of("<svg xmlns='http://www.w3.org/2000/svg' role='img'")
        .add(" width='{}' height='{}'", picture.width(), picture.height())
        .add(" viewBox='0 0 {} {}'", context.width, context.height)
        .add(" stroke-linejoin='round' color-interpolation-filters='sRGB'>")
        .add("<title>{}</title>", Markup.escaped(context.city.title()))
        .add("<desc>{}</desc>", Markup.escaped(picture.description()));
  }
}
