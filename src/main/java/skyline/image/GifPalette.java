package skyline.image;

import java.util.Arrays;

/** A GIF's colours, and the way from any colour to the nearest of them. */
final class GifPalette {
  static final int SIZE = 256;

  /** The transparent entry, which leaves a pixel as it was. */
  static final byte UNCHANGED = 0;

  static final int DISTANCE_OF_ONE_LEVEL = 9;

  private static final int CACHE_BITS = 18;

  private final int[] colors = new int[SIZE];
  private final int[] cachedColor = new int[1 << CACHE_BITS];
  private final int[] cachedMix = new int[1 << CACHE_BITS];

  /** Takes up to 255 colours. The rest repeat the first, as does the transparent entry. */
  GifPalette(int[] chosen) {
    Arrays.fill(colors, chosen[0]);
    System.arraycopy(chosen, 0, colors, 1, chosen.length);
    Arrays.fill(cachedColor, -1);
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

  /** Ignoring each channel's last two bits makes far fewer colours to look up. */
  byte roughlyNearest(int rgb) {
    return (byte) mix((rgb & 0xfcfcfc) | 0x020202);
  }

  /** One of two entries that average to the colour, chosen by a threshold from 0 to 15. */
  byte dithered(int rgb, int threshold) {
    int mix = mix(rgb);
    return (byte) (threshold < mix >> 16 ? mix >> 8 : mix);
  }

  /** From the low byte up: the nearest entry, its partner, and the partner's sixteenths. */
  private int mix(int rgb) {
    int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
    if (cachedColor[slot] != rgb) {
      cachedColor[slot] = rgb;
      cachedMix[slot] = findMix(rgb);
    }
    return cachedMix[slot];
  }

  private int findMix(int rgb) {
    int near = nearest(rgb);
    int beyond = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int channel = 3 * (rgb >> shift & 255) - 2 * (colors[near] >> shift & 255);
      beyond |= Math.max(0, Math.min(255, channel)) << shift;
    }
    int partner = nearest(beyond);
    int apart = distance(colors[near], colors[partner]);
    if (apart == 0) {
      return near;
    }
    int sixteenths =
        8 * (apart + distance(rgb, colors[near]) - distance(rgb, colors[partner])) / apart;
    return Math.max(0, sixteenths) << 16 | partner << 8 | near;
  }

  private int nearest(int rgb) {
    int best = 1;
    int least = Integer.MAX_VALUE;
    for (int index = 1; index < SIZE; index++) {
      int distance = distance(colors[index], rgb);
      if (distance < least) {
        least = distance;
        best = index;
      }
    }
    return best;
  }
}
