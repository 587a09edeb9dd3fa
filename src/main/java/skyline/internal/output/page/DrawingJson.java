package skyline.internal.output.page;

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
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Growth;
import skyline.internal.scene.city.Stage;

/** What WebGL needs: data.js's Theme and Drawing. Themes share all but colors and passes. */
final class DrawingJson {
  private static final RenderOptions OPTIONS = new RenderOptions(Quality.STILL, RenderStyle.STILL);
  private static final String SQUARE_NAME = "square";
  private static final float[] SQUARE = {
    -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0
  };

  private final Buffers buffers;
  private final Map<String, Shader> shaders = new LinkedHashMap<>();

  DrawingJson(Buffers buffers) {
    this.buffers = buffers;
  }

  void put(List<Scene> scenes, JsonObject data) {
    City city = scenes.get(0).city();
    HeightMap heights = HeightMap.of(city);
    List<JsonObject> themes = new ArrayList<>();
    scenes.forEach(scene -> themes.add(theme(scene, heights)));
    JsonObject drawing = data.put("themes", themes).putObject("drawing");
    JsonObject programs = drawing.putObject("programs");
    for (Shader shader : shaders.values()) {
      String vertex = shader.vertexSource().text(Dialect.WEBGL);
      programs.put(shader.name(), List.of(vertex, shader.fragmentSource().text(Dialect.WEBGL)));
    }
    JsonObject meshes = drawing.putObject("meshes");
    buffers.pack(new Mesh(SQUARE), meshes.putObject(SQUARE_NAME)).put("instanced", false);
    for (Surface surface : Surface.values()) {
      JsonObject mesh = buffers.pack(surface.mesh(city), meshes.putObject(surface.name()));
      mesh.put("instanced", surface == Surface.COLUMNS);
    }
    JsonObject image = drawing.putObject("images").putObject(Passes.HEIGHT_MAP);
    image.put("width", heights.width()).put("height", heights.height());
    image.put("rgba", buffers.add(heights.rgba()));
    putBoxes(scenes.get(0), drawing.putObject("boxes"));
    drawing
        .putObject("roughUniforms")
        .putFloats("shadowSamples", Quality.DRAFT.shadows().samples());
    drawing.put("riseShare", Growth.COLUMN_SHARE);
    drawing.put("floorReach", Stage.around(city.plinth()).floorReachMm());
    drawing.putFloats("shadowOffset", ShadowView.OFFSET_FACTOR, ShadowView.OFFSET_UNITS);
  }

  private JsonObject theme(Scene scene, HeightMap heights) {
    Appearance look = scene.appearance();
    List<ColumnBox> boxes = boxes(scene);
    FloatBuffer colors = FloatBuffer.allocate(3 * boxes.size());
    for (ColumnBox box : boxes) {
      colors.put(box.color(look.materials()).linear());
    }
    Passes steps = new Passes(scene.city(), look, OPTIONS, heights);
    List<JsonObject> passes = new ArrayList<>();
    for (RenderPass pass : steps.lighting()) {
      passes.add(pass(pass, true, look.materials()));
    }
    for (RenderPass pass : steps.frame(PassOptions.ANY_CAMERA)) {
      passes.add(pass(pass, false, look.materials()));
    }
    JsonObject json =
        new JsonObject().put("name", look.name()).put("dark", look.backdrop().isDark());
    return json.put("colors", buffers.add(colors.array())).put("passes", passes);
  }

  private JsonObject pass(RenderPass pass, boolean once, Materials materials) {
    RenderTarget target = pass.target();
    String storage = target.storage().name().toLowerCase(Locale.ROOT);
    JsonObject onto = new JsonObject().put("name", target.name());
    onto.put("kind", target.name().equals(Passes.PICTURE.name()) ? "canvas" : storage);
    onto.put("shrink", target.shrink());
    if (target.width() > 0) {
      onto.putFloats("size", target.width(), target.height());
    }
    List<JsonObject> draws = new ArrayList<>();
    pass.draws().forEach(draw -> draws.add(draw(draw, materials)));
    JsonObject json = new JsonObject().put("target", onto).put("once", once);
    return json.put("mirrored", pass.mirrored()).put("draws", draws);
  }

  private JsonObject draw(RenderPass.Draw draw, Materials materials) {
    Shader shader = draw.shader();
    shaders.putIfAbsent(shader.name(), shader);
    Surface surface = draw.surface();
    Rgb color = surface == null ? Rgb.BLACK : surface.material(materials).color();
    JsonObject json = new JsonObject().put("program", shader.name());
    json.put("mesh", surface == null ? SQUARE_NAME : surface.name());
    json.putFloats("color", color.linear());
    draw.uniforms().values().forEach(json.putObject("uniforms")::putFloats);
    // In a fixed order, so that the same calendar gives the same file.
    new TreeMap<>(draw.textures()).forEach(json.putObject("textures")::put);
    RenderPass.Spread spread = draw.spread();
    float least = (float) (spread.least() * spread.shrink());
    float most = (float) (spread.most() * spread.shrink());
    json.putFloats("blur", (float) spread.mm(), least, most);
    return json.put("opacity", draw.opacity()).put("over", draw.over());
  }

  private void putBoxes(Scene scene, JsonObject json) {
    List<ColumnBox> boxes = boxes(scene);
    FloatBuffer extents = FloatBuffer.allocate(4 * boxes.size());
    FloatBuffer days = FloatBuffer.allocate(boxes.size());
    FloatBuffer entries = FloatBuffer.allocate(boxes.size());
    for (ColumnBox box : boxes) {
      extents.put(box.x()).put(box.y()).put(box.bottom()).put(box.top());
      days.put(box.column());
      entries.put(box.material() == null ? -1 : scene.legend().indexOf(box.material().name()));
    }
    json.put("extents", buffers.add(extents.array()));
    json.put("days", buffers.add(days.array()));
    json.put("entries", buffers.add(entries.array()));
  }

  /** Front first, so that from the usual views hidden pixels fail the depth test unshaded. */
  private static List<ColumnBox> boxes(Scene scene) {
    List<ColumnBox> boxes = new ArrayList<>(ColumnBox.of(scene.city()));
    boxes.sort(Comparator.comparingDouble(ColumnBox::y));
    return boxes;
  }
}
