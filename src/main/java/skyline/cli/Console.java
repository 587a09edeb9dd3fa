package skyline.cli;

import java.io.PrintStream;
import java.util.Locale;
import java.util.regex.Pattern;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;

/** The user's terminal: results on one stream; warnings, progress and errors on the other. */
final class Console implements Reporter {
  private static final int BAR_COLUMNS = 24;
  private static final int LONGEST_LINE = 2000;

  private final PrintStream out;
  private final PrintStream err;
  private final boolean terminal;
  private boolean quiet;
  private boolean muted;
  private String bar = "";

  /** Progress is shown only if {@code err} is a terminal. */
  Console(PrintStream out, PrintStream err, boolean terminal) {
    this.out = out;
    this.err = err;
    this.terminal = terminal;
  }

  synchronized void setQuiet(boolean quiet) {
    this.quiet = quiet;
  }

  /** After Ctrl-C, work that is cut short is nothing to complain of. */
  synchronized void mute() {
    showBar("");
    muted = true;
  }

  /** Text that was asked for, which -q keeps. */
  synchronized void print(String text) {
    showBar("");
    out.print(text);
    out.flush();
  }

  /** A line of the summary. */
  synchronized void say(String line) {
    if (!quiet) {
      print(Wording.oneLine(line, LONGEST_LINE) + "\n");
    }
  }

  @Override
  public void warn(String message) {
    error("warning: " + message);
  }

  synchronized void error(String message) {
    showBar("");
    if (!muted) {
      err.println("skyline: " + Wording.oneLine(withFlags(message), LONGEST_LINE));
    }
  }

  private static String withFlags(String message) {
    return Pattern.compile("`([a-z][A-Za-z]*)`")
        .matcher(message)
        .replaceAll(
            name -> "--" + name.group(1).replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT));
  }

  synchronized void trace(Throwable fault) {
    fault.printStackTrace(err);
  }

  @Override
  public synchronized void progress(String task, int done, int total) {
    if (terminal && !quiet && !muted) {
      int filled = (int) ((long) BAR_COLUMNS * done / total);
      showBar(
          done == total
              ? ""
              : Wording.oneLine(task, 40)
                  + " ["
                  + "#".repeat(filled)
                  + "-".repeat(BAR_COLUMNS - filled)
                  + "] "
                  + done
                  + "/"
                  + total);
    }
  }

  private void showBar(String next) {
    if (!next.equals(bar)) {
      err.print(
          "\r"
              + next
              + " ".repeat(Math.max(0, bar.length() - next.length()))
              + (next.isEmpty() ? "\r" : ""));
      err.flush();
      bar = next;
    }
  }
}
