package skyline.internal.image;

import java.io.IOException;

/** Takes pictures a band of rows at a time, so that none has to be held whole. */
public interface Encoder {
  void add(PixelRows rows) throws IOException;

  /** Follows the last rows of each picture. */
  default void endPicture() throws IOException {}
}
