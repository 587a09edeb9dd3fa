package skyline.internal.image;

import java.io.IOException;

/** Takes pictures a band of rows at a time, so that none has to be held whole. */
public interface Encoder {
  /** The rows' bytes are used again afterwards, so it must not keep them. */
  void add(PixelRows rows) throws IOException;

  /** Follows the last rows of each picture. */
  default void endPicture() throws IOException {}
}
