package skyline.internal.render.shading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.ShadingConstants;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.theme.Themes;

@Tag("linux")
class ShadersTest {
  @TempDir Path folder;

  /** Every built-in theme under every kind of light, and clear, in every style. */
  private static List<Shaders> all() {
    List<Appearance> appearances = new ArrayList<>();
    for (String name : Themes.NAMES) {
      appearances.add(Themes.load(name).appearance());
    }
    Appearance night = appearances.get(0);
    for (Light.Kind kind : Light.Kind.values()) {
      appearances.add(night.with(night.lighting().only(kind)));
    }
    appearances.add(night.with(night.backdrop().withPage(Rgb.BLACK, true)));
    appearances.add(night.with(night.backdrop().hardEdged()));
    SurfaceDetail plain =
        new SurfaceDetail(
            SurfaceDetail.PlinthTexture.PLAIN,
            night.detail().grain(),
            night.detail().trim(),
            0,
            0,
            night.detail().windows());
    appearances.add(
        new Appearance("plain", night.materials(), plain, night.lighting(), night.backdrop()));
    List<Shaders> all = new ArrayList<>();
    for (Appearance appearance : appearances) {
      for (RenderStyle style :
          List.of(RenderStyle.STILL, RenderStyle.MOVING, RenderStyle.FEW_COLORS)) {
        all.add(new Shaders(appearance, style));
      }
    }
    return all;
  }

  private static Set<Shader> variants() {
    Set<Shader> variants =
        new LinkedHashSet<>(List.of(Shader.DEPTH, Shader.BLUR, Shader.GRAPHIC, Shader.LAYERS));
    for (Shaders shaders : all()) {
      variants.addAll(List.of(shaders.floor(), shaders.surface(Surface.COLUMNS, true)));
      for (Surface surface : Surface.values()) {
        variants.add(shaders.surface(surface, false));
      }
      for (int texts : new int[] {0, 8}) {
        variants.addAll(
            List.of(
                shaders.mirror(texts),
                shaders.lamp(texts),
                shaders.scenery(texts),
                shaders.ground(texts),
                shaders.backdrop(texts)));
      }
    }
    return variants;
  }

  @ParameterizedTest
  @EnumSource(ShaderSource.Dialect.class)
  void theReferenceCompilerAcceptsEveryVariant(ShaderSource.Dialect dialect) throws IOException {
    Set<Shader> variants = variants();
    if (dialect == ShaderSource.Dialect.OPENGL) {
      variants.add(Shader.resolve(4));
    }
    List<String> command = new ArrayList<>(List.of("glslangValidator"));
    for (Shader shader : variants) {
      String stem = command.size() + "-" + shader.fragmentFile();
      command.add(
          Files.writeString(folder.resolve(stem + ".vert"), shader.vertexSource().text(dialect))
              .toString());
      command.add(
          Files.writeString(folder.resolve(stem), shader.fragmentSource().text(dialect))
              .toString());
    }
    Process validator = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(validator.getInputStream().readAllBytes(), UTF_8);
    assertThat(said).doesNotContain("ERROR", "WARNING");
    assertThat(validator.onExit().join().exitValue()).isZero();
  }

  @Test
  void everyFileIsPartOfAVariant() {
    Set<String> used = new HashSet<>(Shader.resolve(4).fragmentSource().files());
    for (Shader shader : variants()) {
      used.addAll(shader.vertexSource().files());
      used.addAll(shader.fragmentSource().files());
    }
    assertThat(used).containsExactlyInAnyOrder(Path.of("shaders").toFile().list());
  }

  @Test
  void aConstantReachesTheShaderThatNamesIt() {
    assertThat(Shader.BLUR.fragmentSource().text(ShaderSource.Dialect.WEBGL))
        .startsWith("#version 300 es\n")
        .contains("#define BLOOM_FROM " + ShadingConstants.BLOOM_FROM + "\n")
        .doesNotContain("TONE_KNEE");
  }
}
