package skyline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** Every option, in the order and groups of the help. Released names are permanent. */
@CommandLine.Command(name = "skyline", sortOptions = false)
final class CommandOptions {
  @Parameters(hidden = true)
  List<String> words = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "write a file; repeat for more")
  List<Path> files = new ArrayList<>();

  @Option(names = "--compare", description = "give each part its own strip")
  boolean compare;

  @Option(names = "--each", description = "write the files for each part, as {name}")
  boolean each;

  @Option(names = "--view", description = "open the viewer, even with -o")
  boolean view;

  @Option(
      names = {"-a", "--art-only"},
      description = "draw a text skyline in the terminal")
  boolean artOnly;

  @Option(
      names = {"-q", "--quiet"},
      description = "print only warnings and errors")
  boolean quiet;

  @Option(
      names = {"-d", "--debug"},
      description = "add the stack trace to an error")
  boolean debug;

  @Option(
      names = {"-h", "--help"},
      description = "show this help")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "show the version")
  boolean version;

  @ArgGroup(validate = false, heading = "Source and period%n")
  SourceOptions source = new SourceOptions();

  @ArgGroup(validate = false, heading = "Picture and animation%n")
  PictureOptions picture = new PictureOptions();

  @ArgGroup(validate = false, heading = "Colour and light%n")
  ColorOptions color = new ColorOptions();

  @ArgGroup(validate = false, heading = "Lettering and shape%n")
  ModelOptions model = new ModelOptions();

  SkylineBuilder builder() {
    SkylineBuilder builder = Skyline.builder().compare(compare).each(each);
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
