package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import skyline.internal.picture.Picture;
import skyline.internal.render.svg.Svg;

/** One HTML file that shows a city. */
public final class HtmlPage {
  private HtmlPage() {}

  /**
   * Writes the page.
   *
   * @param pictures the same city in each theme, the first to start with
   * @param stl the model to offer as a download
   * @param fileStem names the downloads, as in "octocat-2024-skyline"
   */
  public static void write(List<Picture> pictures, byte[] stl, String fileStem, OutputStream out)
      throws IOException {
    out.write("<!doctype html>".getBytes(UTF_8));
    Svg.write(pictures.get(0), out);
  }
}
