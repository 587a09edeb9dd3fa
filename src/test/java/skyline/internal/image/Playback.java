package skyline.internal.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A GIF as a browser plays it, decoded by the JDK. Frames are 0xAARRGGBB; delays, 1/100 s. */
public record Playback(List<int[]> frames, List<Integer> delays) {
  public static Playback of(byte[] gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    ByteBuffer header = ByteBuffer.wrap(gif).order(ByteOrder.LITTLE_ENDIAN);
    int width = header.getShort(6);
    int[] screen = new int[width * header.getShort(8)];
    Playback playback = new Playback(new ArrayList<>(), new ArrayList<>());
    for (int frame = 0, count = reader.getNumImages(true); frame < count; frame++) {
      IIOMetadataNode tree =
          (IIOMetadataNode) reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
      int left = Integer.parseInt(attribute(tree, "ImageDescriptor", "imageLeftPosition"));
      int top = Integer.parseInt(attribute(tree, "ImageDescriptor", "imageTopPosition"));
      BufferedImage patch = reader.read(frame);
      for (int y = 0; y < patch.getHeight(); y++) {
        for (int x = 0; x < patch.getWidth(); x++) {
          int pixel = patch.getRGB(x, y);
          if (pixel >>> 24 != 0) {
            screen[(top + y) * width + left + x] = pixel;
          }
        }
      }
      playback.frames.add(screen.clone());
      playback.delays.add(
          Integer.parseInt(attribute(tree, "GraphicControlExtension", "delayTime")));
      if (attribute(tree, "GraphicControlExtension", "disposalMethod")
          .equals("restoreToBackgroundColor")) {
        for (int y = top; y < top + patch.getHeight(); y++) {
          Arrays.fill(screen, y * width + left, y * width + left + patch.getWidth(), 0);
        }
      }
    }
    return playback;
  }

  private static String attribute(IIOMetadataNode tree, String node, String name) {
    return ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(name);
  }
}
