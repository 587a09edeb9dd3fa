package skyline.internal.output.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.mesh.Solids;
import skyline.internal.output.model.Stl;
import skyline.internal.picture.PoseChoice;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Plinth;

/** Everything that the script reads and no camera changes, in the shapes that data.js declares. */
record PageData(JsonObject json, byte[] buffers) {
  /** The shapes of canvas that have a home view of their own. The script takes the nearest. */
  private static final double[] ASPECTS = {4, 3.2, 2.6, 1.6, 1.25, 1, 0.8, 0.6};

  /** The solid is null where the model is not offered. */
  static PageData of(List<Scene> scenes, PoseOptions pose, @Nullable City solid)
      throws IOException {
    Buffers buffers = new Buffers();
    City city = scenes.get(0).city();
    DaysJson days = new DaysJson(scenes.get(0), city);
    JsonObject data = new JsonObject();
    JsonObject json = data.putObject("city").put("days", days.days()).put("marks", days.marks());
    putShape(city, json, buffers);
    json.put("orthographic", pose.orthographic()).put("homes", homes(city, pose));
    data.put("groups", days.groups());
    new DrawingJson(buffers).put(scenes, data);
    if (solid != null) {
      buffers.pack(Solids.whole(solid), data.putObject("model").put("title", Stl.TITLE));
    }
    return new PageData(data, buffers.bytes());
  }

  /** What {@link Framing} starts from. */
  private static void putShape(City city, JsonObject json, Buffers buffers) {
    City framed = city.envelope();
    Plinth plinth = city.plinth();
    Vector3f half =
        new Vector3f().set(plinth.footLengthMm(), plinth.footDepthMm(), framed.heightMm()).div(2);
    json.put("pitch", city.pitchMm()).put("plinthHeight", (float) plinth.heightMm());
    json.putFloats("centre", 0, 0, half.z).putFloats("halfSize", half.x, half.y, half.z);
    json.put("corners", buffers.add(framed.corners()));
    json.put("distance", Framing.DISTANCE_IN_RADII * half.length());
    json.put("fillAcross", Framing.FILL_ACROSS).put("fillUp", Framing.FILL_UP);
  }

  private static List<JsonObject> homes(City city, PoseOptions options) {
    List<JsonObject> homes = new ArrayList<>();
    for (double aspect : ASPECTS) {
      Pose pose = options.over(PoseChoice.of(city, aspect, null));
      JsonObject view = new JsonObject().put("yaw", pose.yawDegrees());
      view.put("pitch", pose.pitchDegrees()).put("zoom", pose.zoom()).putFloats("shift", 0, 0, 0);
      homes.add(new JsonObject().put("aspect", aspect).put("view", view));
    }
    return homes;
  }
}
