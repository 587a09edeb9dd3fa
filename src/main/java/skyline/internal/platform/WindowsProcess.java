package skyline.internal.platform;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.Kernel32;

/** Takes a program on Windows past the code pages that Java leaves its arguments and console in. */
public final class WindowsProcess {
  private static final int UTF_8_CODE_PAGE = 65001;

  private WindowsProcess() {}

  /** Has the console show UTF-8 until the program exits, and gives the arguments as typed. */
  public static String[] useUnicode(Class<?> main, String[] arguments) {
    Natives.beforeLoading();
    try {
      int codePage = JNI.callI(function("GetConsoleOutputCP"));
      long setCodePage = function("SetConsoleOutputCP");
      JNI.callI(UTF_8_CODE_PAGE, setCodePage);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> JNI.callI(codePage, setCodePage)));
      String line = MemoryUtil.memUTF16(JNI.callP(function("GetCommandLineW")));
      return WindowsCommandLine.arguments(line, main.getName(), arguments);
    } catch (LinkageError e) {
      // Most jobs need no native code, and those that do will say why it cannot load.
      return arguments;
    }
  }

  private static long function(String name) {
    return Kernel32.getLibrary().getFunctionAddress(name);
  }
}
