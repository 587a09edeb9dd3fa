package skyline.internal.platform;

/** An OpenGL 3.3 core context, current on the thread that opened it. */
public interface Context extends AutoCloseable {
  /** One that needs no display where the system allows, on a GPU if there is one. */
  static Context offscreen() {
    Natives.beforeOpenGl();
    try {
      return switch (Os.current()) {
        case MACOS -> new CglContext();
        case WINDOWS -> new WglContext();
        case LINUX -> onLinux();
      };
    } catch (LinkageError | IllegalStateException e) {
      throw Natives.noOpenGl(e);
    }
  }

  private static Context onLinux() {
    try {
      return EglContext.open();
    } catch (LinkageError | IllegalStateException e) {
      if (!Os.LINUX.hasDisplay(System.getenv())) {
        throw e;
      }
      return Window.hidden();
    }
  }

  @Override
  void close();
}
