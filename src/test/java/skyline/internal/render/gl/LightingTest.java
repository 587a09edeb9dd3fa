package skyline.internal.render.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.geometry.Mesh;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.platform.Context;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.RenderStyle;
import skyline.internal.render.shading.RenderTarget;
import skyline.internal.render.shading.SceneUniforms;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Shaders;
import skyline.internal.render.shading.Surface;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Stage;
import skyline.internal.theme.Themes;

/** Reads pixels of a flat face, drawn by the real shaders, against the formulas. */
@Tag("opengl")
class LightingTest {
  /** The picture is seen from straight above. Its middle pixel is the origin, and each is 1 mm. */
  private static final int REACH = 50;

  private static final int SIDE = 2 * REACH + 1;
  private static final Stage STAGE = new Stage(new Vector3f(1), 1);
  private static final Rgb WHITE = new Rgb(0xffffff);
  private static final Rgb BLACK = new Rgb(0);
  private static final Rgb BLUE = new Rgb(0x0000ff);
  private static final Vector3f ORIGIN = new Vector3f();

  private Context context;
  private Material material = new Material(BLUE, 0, 1, 0, 0);
  private Rgb ambient = BLACK;

  private final byte[] pixels = new byte[4 * SIDE * SIDE];

  @BeforeEach
  void open() {
    context = Context.offscreen();
  }

  @AfterEach
  void close() {
    context.close();
  }

  private void shine(Light light) {
    Lighting lighting = new Lighting(ambient, ambient, List.of(light));
    try (Programs programs = new Programs();
        Framebuffer target = new Framebuffer(RenderTarget.Storage.COLOR);
        Framebuffer noShadow = new Framebuffer(RenderTarget.Storage.SHADOW);
        Texture noRoofs = new Texture();
        VertexArray face = CityMeshes.newVertexArray()) {
      noShadow.bind(1, 1);
      glClear(GL_DEPTH_BUFFER_BIT);
      noRoofs.upload(1, 1, new int[1]);
      float[] corners = {-500, -500, 0, 500, -500, 0, 0, 500, 0};
      face.upload(CityMeshes.vertices(new Mesh(corners), material.color()));
      target.bind(SIDE, SIDE);
      Scene scene = new Cities().scenes().scene(Themes.load("day"), Purpose.PICTURE);
      Shaders shaders = new Shaders(scene.appearance().with(lighting), RenderStyle.STILL);
      programs
          .use(shaders.surface(Surface.LETTERING, false))
          .set(new SceneUniforms(scene.city(), shaders).surface(Surface.LETTERING))
          .set(SceneUniforms.lights(lighting, STAGE))
          .set(
              new Uniforms()
                  .set("clipFromWorld", new Matrix4f().orthoSymmetric(SIDE, SIDE, -2000, 2000))
                  .set("shadowFromWorld", new Matrix4f().scaling(0)))
          .set("material", material.specular(), material.shininess(), 0, 0)
          .set("eye", 0, 0, 1, 0)
          .set("pixelMm", 1)
          .set("shadowSamples", 4)
          .set("shadowMap", 0, noShadow.texture())
          .set("heightMap", 1, noRoofs);
      face.draw();
      target.read(pixels, SIDE, 0);
    }
  }

  private Rgb at(int x, int y) {
    return new Rgb(ByteBuffer.wrap(pixels).getInt(4 * ((REACH - y) * SIDE + REACH + x)) >>> 8);
  }

  private void assertLight(int x, int y, double red, double green, double blue) {
    assertThat(at(x, y).encoded())
        .as("the pixel at %d, %d", x, y)
        .containsExactly(Rgb.ofLinear(red, green, blue).encoded(), within(1.5f / 255));
  }

  private static Vector3f tilted(double degrees) {
    return new Vector3f(0, 0, 1).rotateY((float) Math.toRadians(degrees));
  }

  @ParameterizedTest
  @CsvSource({"0, 0.8", "60, 0.4", "90, 0", "120, 0"})
  void whiteLightOnABlueFaceFollowsTheCosine(double degrees, double blue) {
    shine(Light.directional(WHITE, 0.8, tilted(degrees)));
    assertLight(0, 0, 0, 0, blue);
    assertLight(40, -30, 0, 0, blue);
  }

  @Test
  void ambientLightAddsInLinearSpace() {
    ambient = Rgb.ofLinear(0.2, 0.2, 0.2);
    shine(Light.directional(WHITE, 0.8, tilted(60)));
    assertLight(0, 0, 0, 0, 0.6);
  }

  @Test
  void aPointLightFallsOffWithDistance() {
    shine(new Light(Light.Kind.POINT, WHITE, 1, new Vector3f(0, 0, 20), ORIGIN, 20, 90, false));
    for (int x = 0; x <= REACH; x += 10) {
      double distance = Math.hypot(x, 20);
      assertLight(x, 0, 0, 0, 20 / distance / (1 + distance * distance / 400));
    }
  }

  @Test
  void aSpotLightIsFullInItsCoreAndFadesToNothingAtItsCone() {
    shine(new Light(Light.Kind.SPOT, WHITE, 0.8, new Vector3f(0, 0, 50), ORIGIN, 1e5, 40, false));
    double edge = Math.cos(Math.toRadians(40));
    double core = Math.cos(Math.toRadians(40 * Light.CONE_CORE));
    for (int y = 0; y <= REACH; y += 5) {
      double cosine = 50 / Math.hypot(y, 50);
      double t = Math.max(0, Math.min(1, (cosine - edge) / (core - edge)));
      assertLight(0, y, 0, 0, 0.8 * cosine * t * t * (3 - 2 * t));
    }
    assertThat(at(0, 43)).isEqualTo(BLACK);
  }

  @Test
  void theHighlightHasTheLightsColourAndLiesWhereItsRayBouncesIntoTheEye() {
    material = new Material(BLACK, 0.6, 40, 0, 0);
    shine(new Light(Light.Kind.POINT, WHITE, 1, new Vector3f(20, -10, 30), ORIGIN, 1e5, 90, false));
    assertLight(20, -10, 0.6, 0.6, 0.6);
    double aside = 0.6 * Math.pow(30 / Math.hypot(8, 30), 40);
    assertLight(28, -10, aside, aside, aside);
    assertLight(20, -18, aside, aside, aside);
    assertLight(-20, 10, 0, 0, 0);
  }

  @Test
  void settingAUniformThatNoShaderHasIsAnError() {
    try (Programs programs = new Programs()) {
      Program blur = programs.use(Shader.BLUR).set("spread", 1, 1);
      assertThatThrownBy(() -> blur.set("spraed", 1, 1))
          .hasMessage("blur.frag has no uniform spraed");
    }
  }

  @Test
  void brightLightIsSqueezedAndNotClipped() {
    material = material.withColor(WHITE);
    List<Integer> levels = new ArrayList<>();
    for (double intensity : new double[] {0.8, 1, 1.5, 3}) {
      shine(Light.directional(WHITE, intensity, tilted(0)));
      levels.add(at(0, 0).packed() & 255);
    }
    assertThat(levels).isSorted().doesNotHaveDuplicates().doesNotContain(255);
  }
}
