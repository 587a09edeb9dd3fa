package skyline.internal.viewer;

import static org.joml.Math.clamp;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import skyline.internal.calendar.Wording;
import skyline.internal.image.PixelRows;
import skyline.internal.image.PngEncoder;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.output.FileNames;
import skyline.internal.output.model.Stl;
import skyline.internal.output.sink.Staging;
import skyline.internal.scene.Pose;
import skyline.internal.theme.ThemeOverrides;

/** Saves what the viewer shows, under names not yet taken. Each method says what it did. */
public final class ViewerExports {
  private final Scenes scenes;
  private final String stem;
  private final Consumer<String> onSaved;
  private final Consumer<Map<String, String>> onViewChosen;

  public ViewerExports(
      Scenes scenes,
      String stem,
      Consumer<String> onSaved,
      Consumer<Map<String, String>> onViewChosen) {
    this.scenes = scenes;
    this.stem = stem;
    this.onSaved = onSaved;
    this.onViewChosen = onViewChosen;
  }

  /** Takes the picture as bands of rows, from the top. */
  String savePicture(List<PixelRows> bands) {
    return save(
        ".png",
        out -> {
          PngEncoder png =
              new PngEncoder(
                  out,
                  bands.get(0).width(),
                  bands.stream().mapToInt(PixelRows::height).sum(),
                  false);
          for (PixelRows band : bands) {
            png.add(band);
          }
          png.endPicture();
        });
  }

  String saveModel() {
    scenes.checkPrint();
    return save(".stl", out -> Stl.write(scenes.city(Purpose.PRINT), out));
  }

  String printCommand(String theme, ThemeOverrides style, Pose pose, int width, int height) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("theme", theme);
    if (style.lights() != null) {
      options.put("lights", style.lights().name().toLowerCase(Locale.ROOT));
    }
    if (style.movesLight()) {
      options.put(
          "moveLight",
          Wording.decimal(style.lightTurnDegrees()) + "," + Wording.decimal(style.lightLift()));
    }
    options.put("yaw", Wording.decimal(pose.yawDegrees()));
    options.put("pitch", Wording.decimal(pose.pitchDegrees()));
    options.put("zoom", Wording.decimal(clamp(Pose.LEAST_ZOOM, Pose.MOST_ZOOM, pose.zoom())));
    options.put("pan", Wording.decimal(pose.panX()) + "," + Wording.decimal(pose.panY()));
    options.put("size", width + "x" + height);
    onViewChosen.accept(options);
    return "Printed the command in the terminal";
  }

  private String save(String extension, IOConsumer<OutputStream> content) {
    Path file = FileNames.unused(stem, extension);
    try (Staging staging = new Staging(List.of())) {
      staging.write(file, content);
      staging.commit();
    }
    onSaved.accept("Wrote " + file);
    return "Saved " + file;
  }
}
