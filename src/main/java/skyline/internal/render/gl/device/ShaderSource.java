package skyline.internal.render.gl.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A file of shaders/, with its includes in place. */
final class ShaderSource {
  private static final String INCLUDE = "#include \"";

  private final List<String> files = new ArrayList<>();
  private final StringBuilder text = new StringBuilder("#version 330 core\n");

  /** Each define is a name, or a name and a value. */
  ShaderSource(String file, List<String> defines) {
    for (String define : defines) {
      text.append("#define ").append(define).append('\n');
    }
    append(file);
  }

  private void append(String file) {
    int number = files.size();
    files.add(file);
    // A driver's errors then give the real line, and the file's place in files().
    text.append("#line 1 ").append(number).append('\n');
    String[] lines = read(file).split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      if (lines[i].startsWith(INCLUDE)) {
        append(lines[i].substring(INCLUDE.length(), lines[i].lastIndexOf('"')));
        text.append("#line ").append(i + 2).append(' ').append(number).append('\n');
      } else {
        text.append(lines[i]).append('\n');
      }
    }
  }

  private static String read(String file) {
    try (InputStream in = ShaderSource.class.getResourceAsStream("/shaders/" + file)) {
      return new String(requireNonNull(in, file).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String text() {
    return text.toString();
  }

  List<String> files() {
    return files;
  }
}
