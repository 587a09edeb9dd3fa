package skyline.internal.viewer;

import skyline.internal.image.PixelRows;
import skyline.internal.scene.Pose;
import skyline.internal.theme.ThemeOverrides;

/** Keeps things from the viewer for the user. Each method gives a line that says what it did. */
public interface ViewerExports {
  String savePicture(PixelRows picture);

  String saveModel();

  String printCommand(String theme, ThemeOverrides style, Pose pose, int width, int height);
}
