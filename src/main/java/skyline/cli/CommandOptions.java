package skyline.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** Every option. Released names are permanent. */
@CommandLine.Command(name = "skyline")
final class CommandOptions {
  @Parameters(hidden = true)
  List<String> words = new ArrayList<>();

  @Mixin RunOptions run = new RunOptions();
  @Mixin SourceOptions source = new SourceOptions();

  @Mixin PictureOptions picture = new PictureOptions();

  @Mixin ColorOptions color = new ColorOptions();

  @Mixin ModelOptions model = new ModelOptions();

  SkylineBuilder builder() {
    SkylineBuilder builder = Skyline.builder().compare(run.compare).each(run.each);
    picture.applyTo(builder);
    color.applyTo(builder);
    model.applyTo(builder);
    return builder;
  }

  /** An option that is not given keeps the library's default. */
  static <T> void ifGiven(@Nullable T value, Consumer<T> option) {
    if (value != null) {
      option.accept(value);
    }
  }
}
