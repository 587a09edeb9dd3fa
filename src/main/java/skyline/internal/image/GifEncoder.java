package skyline.internal.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.joml.Math.clamp;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Writes a looping GIF with one palette. Each frame repaints only what has visibly changed, and may
 * bend a pixel to a near colour where that compresses better and detail hides it.
 */
public final class GifEncoder implements Encoder {
  /** Browsers play shorter delays than 2/100 s slowly. */
  public static final int MOST_FPS = 50;

  /** Aimed at for up to 120 frames of 800x450, and in proportion for a larger clip. */
  private static final double BUDGET_BYTES = 3_800_000;

  private static final double BUDGET_PIXELS = 120 * 800 * 450;

  /** Up to a profile's banner of 1660x480, the aim stays under 5 MB. */
  private static final double BANNER_BYTES = 4_800_000;

  private static final double BANNER_PIXELS = 120 * 1660 * 480;

  /** A trial's frames are far apart, and so hide more error in their motion than a loop's do. */
  private static final double TRIAL_SHARE = 0.75;

  private static final double LEAST_LOSS = 0.3;
  private static final double FIRST_LOSS = 1.5;
  private static final double MOST_LOSS = 8;
  private static final int KEEP_FRAME = 1;
  private static final int CLEAR_FRAME = 2;

  private final OutputStream out;
  private final Clip clip;
  private final GifCanvas canvas;
  private final LossyLzw lzw;
  private double loss = FIRST_LOSS;
  private boolean isTrial;
  private long bytesWritten;
  private int largestFrame;
  private int frame;

  public GifEncoder(OutputStream out, Clip clip, PaletteSampler samples) throws IOException {
    GifPalette palette = samples.palette();
    this.out = out;
    this.clip = clip;
    canvas = new GifCanvas(clip, palette);
    lzw = new LossyLzw(canvas, palette);
    ByteBuffer header = ByteBuffer.allocate(800).order(ByteOrder.LITTLE_ENDIAN);
    header.put("GIF89a".getBytes(US_ASCII));
    header.putShort((short) clip.width()).putShort((short) clip.height());
    header.put(new byte[] {(byte) 0xf7, 0, 0});
    for (int index = 0; index < GifPalette.SIZE; index++) {
      int rgb = palette.rgb(index);
      header.put((byte) (rgb >> 16)).put((byte) (rgb >> 8)).put((byte) rgb);
    }
    header.put(new byte[] {'!', (byte) 0xff, 11}).put("NETSCAPE2.0".getBytes(US_ASCII));
    out.write(header.put(new byte[] {3, 1, 0, 0, 0}).array());
  }

  /** Writes nothing, at the most loss, so that {@link #framesThatFit} can tell. */
  public static GifEncoder trial(Clip clip, PaletteSampler samples) throws IOException {
    GifEncoder trial = new GifEncoder(OutputStream.nullOutputStream(), clip, samples).tight();
    trial.isTrial = true;
    return trial;
  }

  /** Whether a README can show the clip only if it has few enough frames. */
  public static boolean needsTrial(Clip clip) {
    // A transparent clip is repainted whole in every frame, so no loss is sure to get it there.
    return clip.transparent() && pixels(clip) <= BANNER_PIXELS;
  }

  /** Starts at the most loss, for a clip that has only as many frames as fit. */
  public GifEncoder tight() {
    loss = MOST_LOSS;
    return this;
  }

  /** How many frames like those of this trial stay under 5 MB. */
  public int framesThatFit() {
    return (int) Math.max(1, TRIAL_SHARE * BANNER_BYTES / largestFrame);
  }

  private static double pixels(Clip clip) {
    return (double) clip.width() * clip.height() * clip.frames();
  }

  @Override
  public void add(PixelRows rows) {
    canvas.add(rows);
  }

  @Override
  public void endPicture() throws IOException {
    GifCanvas.RowSpan band = canvas.plan(loss);
    byte[] codes = lzw.compress(band.top() * clip.width(), band.bottom() * clip.width());
    ByteBuffer header = ByteBuffer.allocate(19).order(ByteOrder.LITTLE_ENDIAN);
    int disposal = clip.transparent() ? CLEAR_FRAME : KEEP_FRAME;
    header.put(new byte[] {'!', (byte) 0xf9, 4, (byte) (disposal << 2 | 1)});
    // Rounding the times, not the delays, keeps the speed true.
    long delay = Math.round(100 * (frame + 1) / clip.fps()) - Math.round(100 * frame / clip.fps());
    header.putShort((short) delay).put(new byte[] {GifPalette.UNCHANGED, 0, ','});
    header.putShort((short) 0).putShort((short) band.top());
    header.putShort((short) clip.width()).putShort((short) (band.bottom() - band.top()));
    out.write(header.put(new byte[] {0, 8}).array());
    for (int at = 0; at < codes.length; at += 255) {
      int length = Math.min(255, codes.length - at);
      out.write(length);
      out.write(codes, at, length);
    }
    out.write(0);
    bytesWritten += codes.length;
    largestFrame = Math.max(largestFrame, codes.length);
    if (++frame == clip.frames()) {
      out.write(';');
    } else if (frame > 1 && !isTrial) {
      steerLoss(codes.length);
    }
  }

  /** Eases the loss towards what spends the bytes that are left evenly; a jump would show. */
  private void steerLoss(int frameBytes) {
    double pixels = pixels(clip);
    double budget = BUDGET_BYTES * Math.max(1, pixels / BUDGET_PIXELS);
    if (pixels <= BANNER_PIXELS) {
      budget = Math.min(budget, BANNER_BYTES);
    }
    double allowed = Math.max(1, budget - bytesWritten) / (clip.frames() - frame);
    double step = clamp(0.94, 1.08, Math.sqrt(frameBytes / allowed));
    loss = clamp(LEAST_LOSS, MOST_LOSS, loss * step);
  }
}
