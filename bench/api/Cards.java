import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import skyline.Contributions;
import skyline.Query;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** Writes a link card in the format that each line of input names, and prints its milliseconds. */
final class Cards {
  private Cards() {}

  /** With any argument it uses an engine, by reflection, since an earlier release has none. */
  public static void main(String[] arguments) throws Exception {
    SkylineBuilder builder = Skyline.builder();
    if (arguments.length > 0) {
      Class<?> engine = Class.forName("skyline.SkylineEngine");
      Object open = engine.getMethod("open").invoke(null);
      builder = (SkylineBuilder) engine.getMethod("builder").invoke(open);
    }
    Skyline skyline = builder.card(true).size("link").build();
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    int cards = 0;
    for (String format = lines.readLine(); format != null; format = lines.readLine()) {
      // Another year each time, so that nothing of the last picture can be used again.
      Contributions year = skyline.load(Query.demo().period(Integer.toString(2015 + cards++ % 10)));
      long start = System.nanoTime();
      skyline.write(year, format, OutputStream.nullOutputStream());
      System.out.println((System.nanoTime() - start) / 1e6);
    }
  }
}
