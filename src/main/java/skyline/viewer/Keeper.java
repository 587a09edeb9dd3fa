package skyline.viewer;

import skyline.image.Rows;
import skyline.scene.Pose;
import skyline.theme.Style;

/** Keeps things from the viewer for the user. Each method gives a line that says what it did. */
public interface Keeper {
  String savePicture(Rows picture);

  String saveModel();

  String printCommand(String theme, Style style, Pose pose, int width, int height);
}
