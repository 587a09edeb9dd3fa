package skyline.internal.image;

import java.util.Arrays;

/** A GIF's colours, and the way from any colour to the nearest of them. */
final class GifPalette {
  static final int SIZE = 256;

  /** The transparent entry, which leaves a pixel as it was. */
  static final byte UNCHANGED = 0;

  static final int DISTANCE_OF_ONE_LEVEL = 9;

  private static final int CACHE_BITS = 17;
  private static final int NEIGHBOURS = 4;

  /** The distance between every two entries, at {@code one << 8 | other}. */
  final float[] between = new float[SIZE * SIZE];

  /** For each entry, itself and then the closest others. */
  final int[][] neighbours = new int[SIZE][];

  private final int[] colors = new int[SIZE];
  private final int[] entryByGreen = new int[256];
  private final int count;

  /** A colour in the high 24 bits and its entry in the low 8. */
  private final int[] cache = new int[1 << CACHE_BITS];

  /** Takes up to 255 colours. The rest repeat the first, as does the transparent entry. */
  GifPalette(int[] chosen) {
    Arrays.fill(colors, chosen[0]);
    count = chosen.length;
    int[] greenFirst = new int[count];
    for (int i = 0; i < count; i++) {
      greenFirst[i] = (chosen[i] & 0xff00) | i;
    }
    Arrays.sort(greenFirst);
    Arrays.fill(entryByGreen, 1);
    for (int i = 0; i < count; i++) {
      colors[i + 1] = chosen[greenFirst[i] & 255];
      Arrays.fill(entryByGreen, greenFirst[i] >> 8, entryByGreen.length, i + 1);
    }
    neighbours[UNCHANGED] = new int[0];
    Arrays.fill(between, 0, SIZE, 1);
    for (int one = 1; one < SIZE; one++) {
      int[] ranked = new int[chosen.length];
      for (int other = 1; other <= chosen.length; other++) {
        int distance = distance(colors[one], colors[other]);
        between[one << 8 | other] = distance;
        ranked[other - 1] = distance << 8 | other;
      }
      Arrays.sort(ranked);
      neighbours[one] = Arrays.copyOf(ranked, Math.min(NEIGHBOURS, ranked.length));
      for (int i = 0; i < neighbours[one].length; i++) {
        neighbours[one][i] &= 255;
      }
    }
  }

  int rgb(int index) {
    return colors[index];
  }

  /** Squared, and weighted roughly as the eye weighs the channels. */
  static int distance(int a, int b) {
    int red = (a >> 16) - (b >> 16);
    int green = (a >> 8 & 255) - (b >> 8 & 255);
    int blue = (a & 255) - (b & 255);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
  }

  /** How much further a colour is from one entry than from another. */
  int excess(int rgb, int entry, int other) {
    return distance(colors[entry], rgb) - distance(colors[other], rgb);
  }

  /** Ignoring each channel's last two bits makes far fewer colours to look up. */
  int roughlyNearest(int rgb) {
    return nearest((rgb & 0xfcfcfc) | 0x020202);
  }

  int nearest(int rgb) {
    int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
    if (cache[slot] >>> 8 != rgb || cache[slot] == 0) {
      cache[slot] = rgb << 8 | search(rgb);
    }
    return cache[slot] & 255;
  }

  /** Works outwards from an entry of about the same green, until green alone is too far off. */
  private int search(int rgb) {
    int green = rgb >> 8 & 255;
    int least = Integer.MAX_VALUE;
    for (int way = -1; way <= 1; way += 2) {
      for (int index = entryByGreen[green]; index > 0 && index <= count; index += way) {
        int apart = (colors[index] >> 8 & 255) - green;
        if (apart * way > 0 && 4 * apart * apart > least >> 8) {
          break;
        }
        least = Math.min(least, distance(colors[index], rgb) << 8 | index);
      }
    }
    return least & 255;
  }
}
