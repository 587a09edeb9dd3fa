package skyline.internal.lettering;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One face of an installed file, which is mapped and not read. Any thread may use it. */
final class InstalledFont {
  private final ByteBuffer data;
  private final int index;
  private final HarfBuzzFont.FaceStyle style;
  private @Nullable BitSet coverage;
  private @Nullable FontFile file;

  private InstalledFont(ByteBuffer data, int index) {
    this.data = data;
    this.index = index;
    try (HarfBuzzFont font = new HarfBuzzFont(data, index)) {
      style = font.style();
    }
  }

  /** None if it cannot be read, as a broken font is no reason to do without the others. */
  static List<InstalledFont> in(Path path) {
    try (FileChannel channel = FileChannel.open(path)) {
      ByteBuffer data =
          channel.map(
              FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE));
      return IntStream.range(0, channel.size() == 0 ? 0 : HarfBuzzFont.facesIn(data))
          .mapToObj(index -> new InstalledFont(data, index))
          .filter(font -> !font.family().contains("lastresort"))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  /** In lower case. */
  String family() {
    return style.family();
  }

  int weight() {
    return style.weight();
  }

  boolean isItalic() {
    return style.isItalic();
  }

  /** Itself, ready to set text, if it has an outline for that character. */
  synchronized @Nullable FontFile withGlyph(int codePoint) {
    if (coverage == null) {
      try (HarfBuzzFont font = new HarfBuzzFont(data, index)) {
        coverage = font.characters();
      }
    }
    if (!coverage.get(codePoint)) {
      return null;
    }
    file = file == null ? new FontFile(data, index) : file;
    return file.has(codePoint) ? file : null;
  }
}
