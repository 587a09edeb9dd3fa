package skyline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine;
import skyline.Contributions;
import skyline.Listener;
import skyline.Query;
import skyline.Skyline;
import skyline.UsageException;
import skyline.internal.output.FileNames;
import skyline.internal.output.Size;
import skyline.internal.platform.Natives;
import skyline.internal.platform.Os;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/** One run: writes the files, draws the text skyline and opens the viewer, as it is asked to. */
final class Command implements Listener {
  private static final int MODEST_PIXELS = 4_000_000;

  private final CommandLine line;
  private final CommandOptions options;
  private final Map<String, String> env;
  private final Console console;
  private final List<String> heldNotes = new ArrayList<>();
  private String fileStem = "";

  Command(CommandLine line, Map<String, String> env, Console console) {
    this.line = line;
    this.env = env;
    this.console = console;
    options = line.getCommand();
  }

  boolean opensViewer() {
    return options.run.view || (namesNoOutput() && Os.current().hasDisplay(env));
  }

  private boolean namesNoOutput() {
    return options.run.files.isEmpty() && !options.run.artOnly;
  }

  void run() {
    try {
      work();
    } catch (UsageException e) {
      throw line.getParseResult().originalArgs().isEmpty()
          ? new Misuse(e.getMessage() + ". For example: skyline octocat 2025; see skyline --help")
          : e;
    }
  }

  private void work() {
    Query query = options.source.query(options.words);
    boolean writesPicture = namesNoOutput() && !opensViewer();
    Advice.warnOfIdleOptions(
        line.getParseResult(),
        writesPicture ? List.of(Path.of(".png")) : options.run.files,
        opensViewer(),
        this);
    Skyline skyline = options.builder().environment(env).listener(this).build();
    if (options.run.view && Os.current() == Os.LINUX && !Os.LINUX.hasDisplay(env)) {
      throw new Failure(
          "--view needs a display, and DISPLAY is not set; -o city.html writes a page to turn in any browser, and -o city.png a picture");
    }
    if (drawsLittle()) {
      Natives.expectLittleDrawing();
    }
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  console.mute();
                  skyline.cancel();
                  Natives.release();
                }));
    Contributions contributions = skyline.write(query, options.run.files.toArray(new Path[0]));
    fileStem = contributions.fileStem();
    if (options.run.artOnly) {
      console.print(skyline.text(contributions));
      heldNotes.forEach(console::say);
    }
    if (opensViewer()) {
      skyline.view(contributions, this::printCommand);
    } else if (writesPicture) {
      console.say("There is no display for the viewer, so here is a picture instead.");
      skyline.write(
          contributions,
          Path.of(
              fileStem
                  + (options.run.each ? "-{name}" : "")
                  + (options.color.eachTheme().size() > 1 ? "-{theme}" : "")
                  + ".png"));
    }
  }

  private boolean drawsLittle() {
    Size size = options.picture.size == null ? null : Size.parse(options.picture.size);
    return !opensViewer()
        && !options.run.each
        && options.run.files.stream().noneMatch(Advice::isAnimation)
        && (size == null || size.width() * size.height() <= MODEST_PIXELS);
  }

  /** The library names options in backticks. Other backticks are a stranger's, and stay. */
  String withFlags(String message) {
    return Pattern.compile("`(\\w+)`")
        .matcher(message)
        .replaceAll(
            name -> {
              String flag = Parser.flag(name.group(1));
              return line.getCommandSpec().findOption(flag) == null ? name.group() : flag;
            });
  }

  @Override
  public void warning(String message) {
    console.error("warning: " + withFlags(message));
  }

  /** A text skyline goes above its summary. */
  @Override
  public void note(String sentence) {
    if (options.run.artOnly && fileStem.isEmpty()) {
      heldNotes.add(sentence);
    } else {
      console.say(sentence.contains("`") ? withFlags(sentence) : sentence);
    }
  }

  @Override
  public void debug(String sentence) {
    if (options.run.debug) {
      console.say(sentence);
    }
  }

  @Override
  public void progress(String task, int done, int total) {
    console.progress(task, done, total);
  }

  private void printCommand(Map<String, String> view) {
    console.print(
        ViewCommand.of(
                line.getParseResult(), options.words, view, FileNames.unused(fileStem, ".png"))
            + "\n");
  }
}
