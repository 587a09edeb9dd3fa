package skyline.internal.platform;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.opengl.WGLARBCreateContextProfile;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/**
 * A context on Windows, in an unseen window of its own thread. GLFW would not do: it ties the whole
 * process to the thread that starts it, and this one ends.
 */
final class WglContext implements Context {
  private final long window;
  private final long surface;
  private long context;

  WglContext() {
    // This loads the driver, which must come before a pixel format is chosen.
    GL.getFunctionProvider();
    window =
        User32.CreateWindowEx(
            null, 0, "STATIC", "Skyline", User32.WS_POPUP, 0, 0, 16, 16, NULL, NULL, NULL, NULL);
    require(window != NULL, "window");
    surface = User32.GetDC(window);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      choosePixelFormat(stack);
      // Only a context of the old kind can say how to ask for a core one.
      use(WGL.wglCreateContext(null, surface));
      long create = WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB");
      require(create != NULL, "core profile");
      IntBuffer version =
          stack.ints(
              WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB,
              3,
              WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB,
              3,
              WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB,
              WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
              0);
      use(JNI.callPPPP(surface, NULL, MemoryUtil.memAddress(version), create));
      GL.createCapabilities();
    } catch (IllegalStateException e) {
      close();
      throw e;
    }
  }

  private void choosePixelFormat(MemoryStack stack) {
    PIXELFORMATDESCRIPTOR wanted =
        PIXELFORMATDESCRIPTOR
            .calloc(stack)
            .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
            .nVersion((short) 1)
            .dwFlags(GDI32.PFD_DRAW_TO_WINDOW | GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DOUBLEBUFFER)
            .cColorBits((byte) 24);
    int format = GDI32.ChoosePixelFormat(null, surface, wanted);
    require(format != 0 && GDI32.SetPixelFormat(null, surface, format, wanted), "pixel format");
  }

  private void use(long created) {
    require(created != NULL, "context");
    release();
    context = created;
    require(WGL.wglMakeCurrent(null, surface, context), "current context");
  }

  private void release() {
    if (context != NULL) {
      WGL.wglMakeCurrent(null, NULL, NULL);
      WGL.wglDeleteContext(null, context);
    }
  }

  private static void require(boolean isThere, String what) {
    if (!isThere) {
      throw new IllegalStateException("WGL gave no " + what);
    }
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    release();
    User32.ReleaseDC(window, surface);
    User32.DestroyWindow(null, window);
  }
}
