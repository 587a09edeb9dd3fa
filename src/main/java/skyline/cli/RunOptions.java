package skyline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what a run makes, and how much it says. */
final class RunOptions {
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
}
