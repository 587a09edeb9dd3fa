package skyline.internal.render.gl;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Lighting;
import skyline.internal.scene.Material;
import skyline.internal.scene.Materials;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Stage;
import skyline.internal.scene.SurfaceDetail;

/** The three variants of surface.frag, and what each needs to be told. */
enum Surface {
  COLUMNS,
  LETTERING,
  PLINTH;

  static final List<Surface> FROM_ABOVE = List.of(COLUMNS, LETTERING, PLINTH);
  static final List<Surface> FROM_BELOW = List.of(LETTERING, PLINTH, COLUMNS);

  private static final double NOWHERE = 1e9;

  Program program(Programs programs, Appearance appearance, Quality quality, boolean mirrored) {
    List<String> defines = new ArrayList<>(List.of(name()));
    // Fine grain in motion would only shimmer, and swell a GIF.
    defines.add("FINE_DETAIL " + (quality == Quality.STILL ? "1.0" : "0.4"));
    defines.add("SHADOW_SAMPLES " + (mirrored ? 1 : quality.shadowSamples));
    if (material(appearance.materials()).metal() > 0 && !isPlain(quality)) {
      defines.add("METAL");
    }
    if (mirrored) {
      defines.add("MIRRORED");
    } else if (this == PLINTH) {
      defines.add(appearance.detail().texture().name());

    } else if (this == COLUMNS && appearance.detail().windows().strength() > 0) {
      defines.add("WINDOWS");
    }
    return programs.use(
        "surface.vert",
        "surface.frag",
        LightUniforms.defines(lighting(appearance, quality), defines.toArray(new String[0])));
  }

  void setUniforms(Program program, Frame frame) {
    City city = frame.city();
    Plinth plinth = city.plinth();
    SurfaceDetail finish = frame.appearance().detail();
    Stage stage = Stage.around(plinth);
    LightUniforms.set(program, lighting(frame.appearance(), frame.quality()), stage);
    setMaterial(program, material(frame.appearance().materials()));
    setPlacement(program, new Matrix4f());
    program
        .set("unitMm", city.unitMm())
        .set("pixelMm", frame.pixelMm())
        .set("mirrorDepthMm", (frame.quality().hasWideGlows() ? 1.5 : 1) * plinth.heightMm());
    if (this == COLUMNS) {
      Column chosen = frame.highlighted();

      program
          .set("columnSpan", city.columnWidthMm() / 2, plinth.heightMm(), city.palestAtMm())
          .set("edges", finish.edges())
          .set("windows", finish.windows().color().linear(), finish.windows().strength())
          .set(
              "highlighted",
              chosen == null ? NOWHERE : chosen.xMm(),
              chosen == null ? NOWHERE : chosen.yMm());
    } else if (this == PLINTH) {
      double end = Math.atan2(plinth.footLengthMm() - plinth.topLengthMm(), 2 * plinth.heightMm());
      double side = Math.atan2(plinth.footDepthMm() - plinth.topDepthMm(), 2 * plinth.heightMm());
      program
          .set("plinthTop", plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, plinth.heightMm())
          .set("plinthSlopes", Math.cos(end), Math.sin(end), Math.cos(side), Math.sin(side))
          .set("grain", finish.grain().color().linear(), finish.grain().strength())
          .set("trim", finish.trim().color().linear(), finish.trim().strength());
    }
  }

  static void setPlacement(Program program, Matrix4fc worldFromModel) {
    program
        .set("worldFromModel", worldFromModel)
        .set("normalMatrix", worldFromModel.normal(new Matrix3f()));
  }

  static void setMaterial(Program program, Material material) {
    program
        .set("material.color", material.color().linear())
        .set("material.specular", material.specular())
        .set("material.shininess", material.shininess())
        .set("material.metal", material.metal())
        .set("material.glow", material.glow());
  }

  /** Sheen and pools of lamplight are wide glows on the plinth's large faces. */
  private boolean isPlain(Quality quality) {
    return this == PLINTH && !quality.hasWideGlows();
  }

  private Lighting lighting(Appearance appearance, Quality quality) {
    return isPlain(quality) ? appearance.lighting().withoutAccents() : appearance.lighting();
  }

  private Material material(Materials materials) {
    return switch (this) {
      case COLUMNS -> materials.columns();
      case LETTERING -> materials.lettering();
      case PLINTH -> materials.plinth();
    };
  }
}
