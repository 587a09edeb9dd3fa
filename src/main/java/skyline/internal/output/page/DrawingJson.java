package skyline.internal.output.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import skyline.internal.geometry.Mesh;
import skyline.internal.render.shading.ColumnBox;
import skyline.internal.render.shading.HeightMap;
import skyline.internal.render.shading.PassOptions;
import skyline.internal.render.shading.Passes;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.RenderPass;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.render.shading.RenderTarget;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.ShaderSource.Dialect;
import skyline.internal.render.shading.ShadowView;
import skyline.internal.render.shading.Surface;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Growth;
import skyline.internal.scene.city.Stage;

/** Writes what WebGL needs: data.js's Theme and Drawing. Themes share all but colors and passes. */
final class DrawingJson {
  private static final RenderOptions OPTIONS = new RenderOptions(Quality.STILL, RenderStyle.STILL);
  private static final String SQUARE_NAME = "square";
  private static final float[] SQUARE = {
    -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0
  };

  private final JsonGenerator json;
  private final Buffers buffers;
  private final Map<String, Shader> programs = new LinkedHashMap<>();

  private DrawingJson(JsonGenerator json, Buffers buffers) {
    this.json = json;
    this.buffers = buffers;
  }

  static void write(List<Scene> scenes, JsonGenerator json, Buffers buffers) throws IOException {
    DrawingJson writer = new DrawingJson(json, buffers);
    City city = scenes.get(0).city();
    HeightMap heights = HeightMap.of(city);
    json.writeArrayFieldStart("themes");
    for (Scene scene : scenes) {
      writer.writeTheme(scene, new Passes(scene.city(), scene.appearance(), OPTIONS, heights));
    }
    json.writeEndArray();

    json.writeObjectFieldStart("drawing");
    writer.writePrograms();
    writer.writeMeshes(city);
    writer.writeImages(heights);
    writer.writeBoxes(scenes.get(0));
    json.writeObjectFieldStart("roughUniforms");
    PageData.writeField(json, "shadowSamples", Quality.DRAFT.shadows().samples());
    json.writeEndObject();
    json.writeNumberField("riseShare", Growth.COLUMN_SHARE);
    json.writeNumberField("floorReach", Stage.around(city.plinth()).floorReachMm());
    PageData.writeField(json, "shadowOffset", ShadowView.OFFSET_FACTOR, ShadowView.OFFSET_UNITS);
    json.writeEndObject();
  }

  private void writeTheme(Scene scene, Passes passes) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", scene.appearance().name());
    json.writeBooleanField("dark", scene.appearance().backdrop().isDark());
    List<ColumnBox> boxes = boxes(scene);
    FloatBuffer colors = FloatBuffer.allocate(3 * boxes.size());
    for (ColumnBox box : boxes) {
      colors.put(box.color(scene.appearance().materials()).linear());
    }
    buffers.writeField("colors", colors.array());
    json.writeArrayFieldStart("passes");
    for (RenderPass pass : passes.lighting()) {
      writePass(pass, true, scene);
    }
    for (RenderPass pass : passes.frame(PassOptions.ANY_CAMERA)) {
      writePass(pass, false, scene);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writePass(RenderPass pass, boolean once, Scene scene) throws IOException {
    RenderTarget target = pass.target();
    json.writeStartObject();
    json.writeObjectFieldStart("target");
    json.writeStringField("name", target.name());
    String storage = target.storage().name().toLowerCase(Locale.ROOT);
    json.writeStringField("kind", target.name().equals(Passes.PICTURE.name()) ? "canvas" : storage);
    json.writeNumberField("shrink", target.shrink());
    if (target.width() > 0) {
      PageData.writeField(json, "size", target.width(), target.height());
    }
    json.writeEndObject();
    json.writeBooleanField("once", once);
    json.writeBooleanField("mirrored", pass.mirrored());
    json.writeArrayFieldStart("draws");
    for (RenderPass.Draw draw : pass.draws()) {
      writeDraw(draw, scene.appearance().materials());
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void writeDraw(RenderPass.Draw draw, Materials materials) throws IOException {
    programs.putIfAbsent(draw.shader().name(), draw.shader());
    json.writeStartObject();
    json.writeStringField("program", draw.shader().name());
    Surface surface = draw.surface();
    json.writeStringField("mesh", surface == null ? SQUARE_NAME : surface.name());
    Rgb color = surface == null ? Rgb.BLACK : surface.material(materials).color();
    PageData.writeField(json, "color", color.linear());
    json.writeObjectFieldStart("uniforms");
    for (Map.Entry<String, float[]> uniform : draw.uniforms().values().entrySet()) {
      PageData.writeField(json, uniform.getKey(), uniform.getValue());
    }
    json.writeEndObject();
    json.writeObjectFieldStart("textures");
    // In a fixed order, so that the same calendar gives the same file.
    for (Map.Entry<String, String> texture : new TreeMap<>(draw.textures()).entrySet()) {
      json.writeStringField(texture.getKey(), texture.getValue());
    }
    json.writeEndObject();
    RenderPass.Spread spread = draw.spread();
    PageData.writeField(
        json,
        "blur",
        (float) spread.mm(),
        (float) (spread.least() * spread.shrink()),
        (float) (spread.most() * spread.shrink()));
    json.writeNumberField("opacity", draw.opacity());
    json.writeBooleanField("over", draw.over());
    json.writeEndObject();
  }

  private void writePrograms() throws IOException {
    json.writeObjectFieldStart("programs");
    for (Shader shader : programs.values()) {
      json.writeArrayFieldStart(shader.name());
      json.writeString(shader.vertexSource().text(Dialect.WEBGL));
      json.writeString(shader.fragmentSource().text(Dialect.WEBGL));
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void writeMeshes(City city) throws IOException {
    json.writeObjectFieldStart("meshes");
    writeMesh(SQUARE_NAME, new Mesh(SQUARE), false);
    for (Surface surface : Surface.values()) {
      writeMesh(surface.name(), surface.mesh(city), surface == Surface.COLUMNS);
    }
    json.writeEndObject();
  }

  private void writeMesh(String name, Mesh mesh, boolean instanced) throws IOException {
    json.writeObjectFieldStart(name);
    buffers.writeFields(mesh);
    json.writeBooleanField("instanced", instanced);
    json.writeEndObject();
  }

  private void writeImages(HeightMap heights) throws IOException {
    json.writeObjectFieldStart("images");
    json.writeObjectFieldStart(Passes.HEIGHT_MAP);
    json.writeNumberField("width", heights.width());
    json.writeNumberField("height", heights.height());
    buffers.writeField("rgba", heights.rgba());
    json.writeEndObject();
    json.writeEndObject();
  }

  private void writeBoxes(Scene scene) throws IOException {
    List<ColumnBox> boxes = boxes(scene);
    FloatBuffer extents = FloatBuffer.allocate(4 * boxes.size());
    FloatBuffer days = FloatBuffer.allocate(boxes.size());
    FloatBuffer entries = FloatBuffer.allocate(boxes.size());
    for (ColumnBox box : boxes) {
      extents.put(box.x()).put(box.y()).put(box.bottom()).put(box.top());
      days.put(box.column());
      entries.put(box.material() == null ? -1 : Ids.entryOf(scene.legend(), box.material().name()));
    }
    json.writeObjectFieldStart("boxes");
    buffers.writeField("extents", extents.array());
    buffers.writeField("days", days.array());
    buffers.writeField("entries", entries.array());
    json.writeEndObject();
  }

  /** Front first, so that from the usual views hidden pixels fail the depth test unshaded. */
  private static List<ColumnBox> boxes(Scene scene) {
    List<ColumnBox> boxes = new ArrayList<>(ColumnBox.of(scene.city()));
    boxes.sort(Comparator.comparingDouble(ColumnBox::y));
    return boxes;
  }
}
