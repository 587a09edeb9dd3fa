package skyline.internal.output.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Base64;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.Column;

/** One city as the studio takes it: the page's data without its model, and the words around it. */
public final class CityData {
  private CityData() {}

  public static byte[] json(Scene scene, PoseOptions pose, String fileStem) {
    try {
      PageData data = PageData.of(List.of(scene), pose, null);
      return new JsonObject()
          .put("scene", data.json())
          .put("buffers", Base64.getEncoder().encodeToString(data.buffers()))
          .put("about", about(scene).put("stem", fileStem))
          .bytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonObject about(Scene scene) {
    Annotations about = scene.annotations();
    Amount total = about.stats().total();
    List<LocalDate> days = scene.city().columns().stream().map(Column::date).sorted().toList();
    return new JsonObject()
        .put("name", about.name())
        .put("caption", about.caption())
        .put("total", Wording.total(total))
        .put("unit", about.unit().noun(total))
        .put("isEmpty", total.isZero())
        .put("description", about.unit().totalled(total))
        .put("from", days.get(0).toString())
        .put("to", days.get(days.size() - 1).toString());
  }
}
