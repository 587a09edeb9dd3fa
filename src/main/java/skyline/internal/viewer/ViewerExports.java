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
public record ViewerExports(
    Scenes scenes,
    String stem,
    Consumer<String> onSaved,
    Consumer<Map<String, String>> onViewChosen) {
  /** Takes the picture as bands of rows, from the top. */
  String savePicture(List<PixelRows> bands) {
    int height = bands.stream().mapToInt(PixelRows::height).sum();
    return save(
        ".png",
        out -> {
          PngEncoder png = new PngEncoder(out, bands.get(0).width(), height, false, 0);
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

  String printCommand(ViewerState state, int width, int height) {
    ThemeOverrides style = state.themeSelection.style();
    Pose pose = state.poseForStill(width, height);
    Map<String, String> options = new LinkedHashMap<>();
    options.put("theme", state.themeSelection.themeArgument());
    if (style.lights() != null) {
      options.put("lights", style.lights().name().toLowerCase(Locale.ROOT));
    }
    if (style.movesLight()) {
      String turn = Wording.decimal(style.lightTurnDegrees());
      options.put("moveLight", turn + "," + Wording.decimal(style.lightLift()));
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
