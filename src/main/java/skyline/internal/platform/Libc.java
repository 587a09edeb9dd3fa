package skyline.internal.platform;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** What Linux's C library can do and Java cannot. */
final class Libc {
  private Libc() {}

  /** Sets an environment variable, which is the only way to configure a driver. */
  static void setUnlessSet(String name, String value) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      JNI.invokePPI(
          MemoryUtil.memAddress(stack.UTF8(name)),
          MemoryUtil.memAddress(stack.UTF8(value)),
          0,
          function("setenv"));
    }
  }

  /** glibc keeps what each thread has freed, which after a picture is tens of megabytes. */
  static void returnFreedMemory() {
    long trim = function("malloc_trim");
    if (trim != NULL) {
      JNI.invokePI(0L, trim);
    }
  }

  private static long function(String name) {
    return DynamicLinkLoader.dlsym(
        DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY), name);
  }
}
