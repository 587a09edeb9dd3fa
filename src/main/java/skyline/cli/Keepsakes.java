package skyline.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import skyline.internal.image.PixelRows;
import skyline.internal.image.PngEncoder;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.output.Size;
import skyline.internal.output.Staging;
import skyline.internal.output.model.Stl;
import skyline.internal.scene.Pose;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.viewer.ViewerExports;

/** Saves what the viewer shows, under names that are not yet taken. */
final class Keepsakes implements ViewerExports {
  private final Arguments given;
  private final Scenes subject;
  private final Path stem;
  private final Console console;

  Keepsakes(Arguments given, Scenes subject, Path stem, Console console) {
    this.given = given;
    this.subject = subject;
    this.stem = stem;
    this.console = console;
  }

  @Override
  public String savePicture(PixelRows picture) {
    return save(
        ".png",
        out -> {
          PngEncoder png = new PngEncoder(out, picture.width(), picture.height(), false);
          png.add(picture);
          png.endPicture();
        });
  }

  @Override
  public String saveModel() {
    return save(".stl", out -> Stl.write(subject.city(Purpose.PRINT), out));
  }

  @Override
  public String printCommand(String theme, ThemeOverrides style, Pose pose, int width, int height) {
    console.print(
        ViewCommand.of(given, theme, style, pose, new Size(width, height), unused(".png")) + "\n");
    return "Printed the command in the terminal";
  }

  private String save(String extension, Staging.Content content) {
    Path file = unused(extension);
    try (Staging staging = new Staging()) {
      staging.write(file, content);
      staging.commit();
    }
    console.say("Wrote " + file);
    return "Saved " + file;
  }

  private Path unused(String extension) {
    Path file = Path.of(stem + extension);
    for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
      file = Path.of(stem + "-" + copy + extension);
    }
    return file;
  }
}
