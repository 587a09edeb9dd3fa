package skyline.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;

/** The user's terminal: results on one stream; warnings, progress and errors on the other. */
final class Console {
  private static final int BAR_COLUMNS = 24;
  private static final int LONGEST_LINE = 2000;

  private final Writer out;
  private final PrintStream err;
  private final boolean terminal;
  private boolean quiet;
  private boolean muted;
  private String bar = "";
  private @Nullable IOException outputFault;

  /** Progress is shown only if {@code err} is a terminal. */
  Console(Writer out, PrintStream err, boolean terminal) {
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
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      outputFault = e;
    }
  }

  /** Why standard output could not be written. A reader that left early, like head, is no fault. */
  synchronized @Nullable String outputFault() {
    String reason = outputFault == null ? null : String.valueOf(outputFault.getMessage());
    return reason == null || reason.contains("pipe") ? null : reason;
  }

  /** A line of the summary. */
  synchronized void say(String line) {
    if (!quiet) {
      print(Wording.oneLine(line, LONGEST_LINE) + "\n");
    }
  }

  synchronized void error(String message) {
    showBar("");
    if (!muted) {
      err.println("skyline: " + Wording.oneLine(message, LONGEST_LINE));
    }
  }

  void warn(String message) {
    error("warning: " + Flags.in(message));
  }

  boolean isTerminal() {
    return terminal;
  }

  synchronized void trace(Throwable fault) {
    fault.printStackTrace(err);
  }

  synchronized void progress(String task, int done, int total) {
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
