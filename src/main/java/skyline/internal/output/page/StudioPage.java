package skyline.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;

/** The studio, as one document that holds its script and styles. */
public final class StudioPage {
  private StudioPage() {}

  /** The settings are JSON, in the shape that the script declares. */
  public static byte[] html(String settings) throws IOException {
    String script = PageFiles.script("studio/main.js");
    String styles = PageFiles.read("studio/studio.css");
    String policy =
        "default-src 'none'; base-uri 'none'; form-action 'none'; connect-src 'self'; img-src blob: data:"
            + ("; script-src " + HtmlPage.hash(script) + "; style-src " + HtmlPage.hash(styles));
    // In JSON, "<" can only be in a string, where its escape cannot end the element.
    String safe = settings.replace("<", "\\u003c");
    Map<String, Html> slots =
        Map.of(
            "policy", Html.ofText(policy),
            "style", Html.ofCode("style", styles),
            "script", Html.ofCode("script", script, "type", "module"),
            "settings", Html.ofCode("script", safe, "type", "application/json", "id", "settings"));
    return Html.fill(PageFiles.read("studio/studio.html"), slots).getBytes(UTF_8);
  }
}
