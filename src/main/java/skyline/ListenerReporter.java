package skyline;

import skyline.internal.report.Reporter;

/** Passes on what the packages below report. */
record ListenerReporter(Listener listener) implements Reporter {
  @Override
  public void warn(String message) {
    listener.warning(message);
  }

  @Override
  public void note(String line) {
    listener.note(line);
  }

  @Override
  public void debug(String line) {
    listener.debug(line);
  }

  @Override
  public void progress(String task, int done, int total) {
    listener.progress(task, done, total);
  }
}
