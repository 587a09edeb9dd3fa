package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import skyline.internal.locale.Translation;
import skyline.internal.scene.appearance.Rgb;

/** The studio, as one document that holds its script and styles. */
public final class StudioPage {
  /** A green that shows on both a light tab and a dark one. */
  private static final Rgb ICON_COLOR = new Rgb(0x26a641);

  private StudioPage() {}

  /** The settings are JSON, in the shape that the script declares. */
  public static byte[] html(String settings, Translation words) throws IOException {
    String script = PageFiles.script("studio/main.js");
    String styles =
        PageFiles.styles(
            "studio/controls.css",
            "studio/radios.css",
            "studio/results.css",
            "studio/screens.css",
            "studio/start.css",
            "studio/messages.css");
    String policy = HtmlPage.policy("connect-src 'self'; img-src blob: data:", script, styles);
    // In JSON, "<" can only be in a string, where its escape cannot end the element.
    String safe = settings.replace("<", "\\u003c");
    Map<String, Html> slots =
        Map.of(
            "language",
            Html.ofText(words.tag()),
            "policy",
            Html.ofText(policy),
            "icon",
            HtmlPage.icon(ICON_COLOR),
            "style",
            Html.ofCode("style", styles),
            "script",
            Html.ofCode("script", script, "type", "module"),
            "settings",
            Html.ofCode("script", safe, "type", "application/json", "id", "settings"));
    return Html.fill(PageFiles.template("studio/studio.html", words), slots).getBytes(UTF_8);
  }
}
