package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.render.svg.Svg;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;

/** One HTML file that shows a city in WebGL, and asks nothing of any server. */
public final class HtmlPage {
  /** Between a phone's shape and a desktop's, since the one still serves both. */
  private static final int STILL_WIDTH = 1200;

  private static final int STILL_HEIGHT = 700;

  private HtmlPage() {}

  /**
   * Writes the page.
   *
   * @param scenes the same city in each theme, the first to start with
   * @param solid the city as it is printed, to offer as a download; null if it cannot be
   * @param fileStem names the downloads, as in "octocat-2024-skyline"
   */
  public static void write(
      List<Scene> scenes, PoseOptions pose, @Nullable City solid, String fileStem, OutputStream out)
      throws IOException {
    Scene first = scenes.get(0);
    // The data is about half the work.
    ForkJoinTask<Map<String, Html>> content = ForkJoinTask.adapt(() -> content(first, pose)).fork();
    ForkJoinTask<Map<String, Html>> code = ForkJoinTask.adapt(() -> code(scenes)).fork();
    PageData data = PageData.of(scenes, pose, solid);

    Map<String, Html> slots = new HashMap<>();
    slots.put("language", Html.ofText(first.annotations().phrases().locale().toLanguageTag()));
    slots.put("fileStem", Html.ofText(fileStem));

    slots.put("data", packed("scene", data.json().bytes()).add(packed("buffers", data.buffers())));
    slots.putAll(code.join());
    slots.putAll(content.join());
    out.write(
        Html.fill(
                PageFiles.template("page/page.html", first.annotations().phrases().words()), slots)
            .getBytes(UTF_8));
  }

  private static Map<String, Html> code(List<Scene> scenes) {
    String script = PageFiles.script("page/main.js");
    String styles = PageFiles.styles("page/layout.css") + ThemeStyles.of(scenes);
    return Map.of(
        "style",
        Html.ofCode("style", styles),
        "script",
        Html.ofCode("script", script, "type", "module"),
        "policy",
        Html.ofText(policy("img-src data:", script, styles)));
  }

  private static Map<String, Html> content(Scene scene, PoseOptions pose) throws IOException {
    // The page's own text takes the place of the picture's legend.
    Picture still = Picture.of(scene, pose.unpanned(), STILL_WIDTH, STILL_HEIGHT, Overlay.BARE);
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    Svg.write(still, svg);

    Annotations about = scene.annotations();
    Amount total = about.stats().total();
    String whose =
        (Wording.inSentence(about.name(), Integer.MAX_VALUE) + " " + about.caption()).strip();
    String title =
        (whose.isEmpty() ? "" : whose + ": ") + about.phrases().total(total, about.unit());
    Map<String, Html> slots = new HashMap<>();
    slots.put("title", Html.ofText(title));

    slots.put("pageColor", Html.ofText(scene.appearance().backdrop().page().hex()));
    slots.put("icon", icon(about.accent()));
    PageSections.headline(scene).forEach((slot, text) -> slots.put(slot, Html.ofText(text)));

    slots.put("still", Html.ofSvgAttribute("src", svg.toByteArray()));
    slots.put("legendTitle", Html.ofText(scene.legendTitle()));
    slots.put("legend", PageSections.legend(scene));
    slots.put("facts", PageSections.facts(about.facts()));
    slots.put("months", PageSections.months(scene));
    return slots;
  }

  /** Allows that script and style sheet, what the directives add, and nothing else. */
  static String policy(String directives, String script, String styles) {
    String closed = "default-src 'none'; base-uri 'none'; form-action 'none'; " + directives;
    return closed + "; script-src " + hash(script) + "; style-src " + hash(styles);
  }

  private static String hash(String code) {
    return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(code)) + "'";
  }

  /** For data.js to unpack. Base64 has no way to end the element. */
  private static Html packed(String id, byte[] bytes) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      out.write(bytes);
    }
    String text = Base64.getEncoder().encodeToString(deflated.toByteArray());
    return Html.ofCode("script", text, "type", "application/octet-stream", "id", id);
  }

  static Html icon(Rgb color) {
    String svg =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><path fill='"
            + color.hex()
            + "' d='M1 7h4v8H1zM6 1h4v14H6zM11 5h4v10h-4z'/></svg>";
    return Html.ofSvgAttribute("href", svg.getBytes(UTF_8));
  }
}
