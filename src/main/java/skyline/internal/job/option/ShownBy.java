package skyline.internal.job.option;

import static skyline.internal.job.value.FileKind.ANIMATION;
import static skyline.internal.job.value.FileKind.COLOR_PRINT;
import static skyline.internal.job.value.FileKind.MODEL;
import static skyline.internal.job.value.FileKind.PAGE;
import static skyline.internal.job.value.FileKind.PICTURE;
import static skyline.internal.job.value.FileKind.PRINT;

import java.util.Set;
import skyline.internal.job.value.FileKind;

/** The kinds of file that an option changes, and the warning when a run writes none of them. */
public enum ShownBy {
  ANYTHING("", "", FileKind.values()),
  CITIES(
      "a picture, a page or a model", "png", PICTURE, ANIMATION, PAGE, PRINT, COLOR_PRINT, MODEL),
  COLORS(
      "a picture, a page or a model in colour",
      "png",
      PICTURE,
      ANIMATION,
      PAGE,
      COLOR_PRINT,
      MODEL),
  VIEWS("a picture or a page", "png", PICTURE, ANIMATION, PAGE),
  PICTURES("a picture", "png", PICTURE, ANIMATION),
  ANIMATIONS("an animation", "gif", ANIMATION),
  MODELS("a model", "stl", PAGE, PRINT, COLOR_PRINT, MODEL),
  COLOR_PRINTS("a 3MF", "3mf", COLOR_PRINT);

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<FileKind> kinds;

  private final String words;
  private final String extension;

  ShownBy(String words, String extension, FileKind... kinds) {
    this.words = words;
    this.extension = extension;
    this.kinds = Set.of(kinds);
  }

  public boolean includes(FileKind kind) {
    return kinds.contains(kind);
  }

  /** As in "a picture". */
  public String words() {
    return words;
  }

  /** That of a file which shows it. */
  public String extension() {
    return extension;
  }
}
