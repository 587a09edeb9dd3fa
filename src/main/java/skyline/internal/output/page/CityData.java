package skyline.internal.output.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import skyline.internal.calendar.Fact;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;

/** One city as the studio takes it: the page's data without its model, and the words around it. */
public final class CityData {
  private CityData() {}

  public static byte[] json(Scene scene, PoseOptions pose, String fileStem) {
    try {
      PageData data = PageData.of(List.of(scene), pose, null);
      return new JsonObject()
          .put("scene", data.json())
          .put("buffers", Base64.getEncoder().encodeToString(data.buffers()))
          .put("styles", ThemeStyles.of(List.of(scene)))
          .put("facts", scene.annotations().facts().stream().map(CityData::fact).toList())
          .put("legend", legend(scene))
          .put("about", about(scene).put("stem", fileStem))
          .bytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonObject fact(Fact fact) {
    return new JsonObject()
        .put("id", Ids.of(fact))
        .put("value", fact.value())
        .put("caption", fact.caption());
  }

  private static List<JsonObject> legend(Scene scene) {
    List<JsonObject> entries = new ArrayList<>();
    for (Legend.Item entry : scene.legend().entries()) {
      JsonObject json = new JsonObject().put("id", Ids.ofEntry(entries.size()));
      entries.add(
          json.put("name", scene.nameOf(entry.name()))
              .put("amount", PageSections.amount(scene, entry)));
    }
    return entries;
  }

  private static JsonObject about(Scene scene) {
    Annotations about = scene.annotations();
    JsonObject json = new JsonObject();
    PageSections.headline(scene).forEach(json::put);
    return json.put("isEmpty", about.stats().total().isZero())
        .put("from", about.range().first().toString())
        .put("to", about.range().last().toString());
  }
}
