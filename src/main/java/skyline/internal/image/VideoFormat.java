package skyline.internal.image;

import java.util.HexFormat;
import java.util.List;

/** The kinds of video file, with ffmpeg's options and the encoders that can fill each. */
public enum VideoFormat {
  // Most players need H.264 to have even sides, so an odd one is padded by a pixel.
  MP4(
      "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=PAGE,COLORS -pix_fmt yuv420p -movflags +faststart -f mp4"),
  WEBM("-vf COLORS -pix_fmt PIXELS -f webm"),
  WEBP("-pix_fmt bgra -loop 0 -f webp");

  /** Set in a filter, since newer versions ignore the output options of the same names. */
  private static final String COLORS =
      "scale=out_color_matrix=bt709,"
          + "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

  /** For encoders that cannot aim at a quality. */
  private static final double BITS_PER_PIXEL = 0.25;

  private final String options;

  VideoFormat(String options) {
    this.options = options;
  }

  /** The best first. Those of graphics cards are left out: ffmpeg lists them even with no card. */
  List<String> encoders() {
    return switch (this) {
      case MP4 -> List.of("libx264", "libopenh264", "h264_videotoolbox", "h264_mf");
      case WEBM -> List.of("libvpx-vp9");
      case WEBP -> List.of("libwebp_anim");
    };
  }

  /** What to install for it. */
  String advice() {
    return switch (this) {
      case MP4 -> "install an ffmpeg with libx264 or libopenh264, or write a .webm";
      case WEBM -> "install an ffmpeg with libvpx, or write an .mp4";
      case WEBP -> "install an ffmpeg with libwebp (in Homebrew, ffmpeg-full), or write a .gif";
    };
  }

  /** The options that follow the input, with one of its encoders. */
  List<String> outputOptions(String encoder, Clip clip) {
    String tuning =
        switch (encoder) {
          case "libx264" -> "-crf 17 -preset fast";
          case "libvpx-vp9" -> "-crf 26 -b:v 0 -cpu-used 5 -row-mt 1";
          case "libwebp_anim" -> "-quality 88 -compression_level 3";
          default ->
              "-b:v " + Math.round(BITS_PER_PIXEL * clip.width() * clip.height() * clip.fps());
        };
    return List.of(
        ("-c:v " + encoder + " " + tuning + " " + options)
            .replace("COLORS", COLORS)
            .replace("PAGE", "0x" + HexFormat.of().toHexDigits(clip.pageRgb()).substring(2))
            .replace("PIXELS", clip.transparent() ? "yuva420p" : "yuv420p")
            .split(" "));
  }
}
