package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Outline;
import skyline.internal.resource.Resources;

/**
 * A file made by {@code models/make_glyph_tables.py}, which describes the format. It is read on
 * first use, and searched in place.
 */
final class GlyphTable extends BuiltInFont {
  private static final double UNITS_PER_CAPITAL = 2048;

  // Offsets in the header, and in a glyph's record.
  private static final int COLUMN_COUNT = 4;
  private static final int HEADER_BYTES = 6;
  private static final int ADVANCE = 2;
  private static final int KERNING_ROW = 4;
  private static final int KERNING_COLUMN = 6;
  private static final int SHAPE = 8;
  private static final int RECORD_BYTES = 12;

  private final String name;
  private volatile @Nullable ByteBuffer loaded;

  GlyphTable(String name) {
    this.name = name;
  }

  @Override
  boolean has(int codePoint) {
    return recordOf(codePoint) >= 0;
  }

  @Override
  Outline outline(int codePoint) {
    ByteBuffer shape = data().position(data().getInt(recordOf(codePoint) + SHAPE));
    List<double[]> rings = new ArrayList<>();
    for (int left = shape.getShort(); left > 0; left--) {
      double[] ring = new double[2 * shape.getShort()];
      for (int i = 0; i < ring.length; i++) {
        ring[i] = (i < 2 ? 0 : ring[i - 2]) + shape.getShort() / UNITS_PER_CAPITAL;
      }
      rings.add(ring);
    }
    return new Outline(rings);
  }

  @Override
  double advance(int codePoint) {
    return data().getShort(recordOf(codePoint) + ADVANCE) / UNITS_PER_CAPITAL;
  }

  @Override
  double kerning(int first, int second) {
    ByteBuffer data = data();
    int row = data.getShort(recordOf(first) + KERNING_ROW);
    int column = data.getShort(recordOf(second) + KERNING_COLUMN);
    int cell = row * data.getShort(COLUMN_COUNT) + column;
    return data.getShort(recordAt(data.getShort(0)) + Short.BYTES * cell) / UNITS_PER_CAPITAL;
  }

  /** The offset of the glyph's record, or -1. */
  private int recordOf(int codePoint) {
    ByteBuffer data = data();
    int low = 0;
    int high = data.getShort(0) - 1;
    while (low <= high) {
      int middle = (low + high) / 2;
      int found = data.getChar(recordAt(middle));
      if (found == codePoint) {
        return recordAt(middle);
      } else if (found < codePoint) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }

  private static int recordAt(int index) {
    return HEADER_BYTES + RECORD_BYTES * index;
  }

  private ByteBuffer data() {
    if (loaded == null) {
      loaded = ByteBuffer.wrap(Resources.bytes("models/" + name));
    }
    return loaded;
  }
}
