package skyline.internal.output.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.joml.Vector3f;
import skyline.internal.mesh.Solids;
import skyline.internal.output.model.Stl;
import skyline.internal.picture.PoseChoice;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityCorners;
import skyline.internal.scene.city.Plinth;

/** Everything that the script reads and no camera changes, in the shapes that data.js declares. */
record PageData(byte[] json, byte[] buffers) {
  /** The shapes of canvas that have a home view of their own. The script takes the nearest. */
  private static final double[] ASPECTS = {4, 3.2, 2.6, 1.6, 1.25, 1, 0.8, 0.6};

  static PageData of(List<Scene> scenes, PoseOptions pose, City solid) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      Buffers buffers = new Buffers(json);
      DaysJson days = new DaysJson(scenes.get(0), json);
      json.writeStartObject();
      json.writeObjectFieldStart("city");
      days.writeDays();
      writeShape(scenes.get(0).city(), json, buffers);
      writeHomes(scenes.get(0).city(), pose, json);
      json.writeEndObject();
      days.writeGroups();
      DrawingJson.write(scenes, json, buffers);
      json.writeObjectFieldStart("model");
      json.writeStringField("title", Stl.TITLE);
      buffers.writeFields(Solids.whole(solid));
      json.writeEndObject();
      json.writeEndObject();
      json.flush();
      return new PageData(out.toByteArray(), buffers.bytes());
    }
  }

  /** What {@link Framing} starts from. */
  private static void writeShape(City city, JsonGenerator json, Buffers buffers)
      throws IOException {
    City framed = city.envelope();
    Plinth plinth = city.plinth();
    Vector3f half =
        new Vector3f().set(plinth.footLengthMm(), plinth.footDepthMm(), framed.heightMm()).div(2);
    json.writeNumberField("pitch", city.pitchMm());
    json.writeNumberField("plinthHeight", (float) plinth.heightMm());
    writeField(json, "centre", 0, 0, half.z);
    writeField(json, "halfSize", half.x, half.y, half.z);
    buffers.writeField("corners", CityCorners.corners(framed));
    json.writeNumberField("distance", Framing.DISTANCE_IN_RADII * half.length());
    json.writeNumberField("fillAcross", Framing.FILL_ACROSS);
    json.writeNumberField("fillUp", Framing.FILL_UP);
  }

  private static void writeHomes(City city, PoseOptions options, JsonGenerator json)
      throws IOException {
    json.writeBooleanField("orthographic", options.orthographic());
    json.writeArrayFieldStart("homes");
    for (double aspect : ASPECTS) {
      Pose pose = options.over(PoseChoice.of(city, aspect, null));
      json.writeStartObject();
      json.writeNumberField("aspect", aspect);
      json.writeObjectFieldStart("view");
      json.writeNumberField("yaw", pose.yawDegrees());
      json.writeNumberField("pitch", pose.pitchDegrees());
      json.writeNumberField("zoom", pose.zoom());
      writeField(json, "shift", 0, 0, 0);
      json.writeEndObject();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static void writeField(JsonGenerator json, String name, float... numbers) throws IOException {
    json.writeArrayFieldStart(name);
    for (float number : numbers) {
      json.writeNumber(number);
    }
    json.writeEndArray();
  }
}
