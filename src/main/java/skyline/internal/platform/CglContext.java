package skyline.internal.platform;

import static org.lwjgl.opengl.CGL.CGLChoosePixelFormat;
import static org.lwjgl.opengl.CGL.CGLCreateContext;
import static org.lwjgl.opengl.CGL.CGLDestroyContext;
import static org.lwjgl.opengl.CGL.CGLDestroyPixelFormat;
import static org.lwjgl.opengl.CGL.CGLSetCurrentContext;
import static org.lwjgl.opengl.CGL.kCGLNoError;
import static org.lwjgl.opengl.CGL.kCGLOGLPVersion_3_2_Core;
import static org.lwjgl.opengl.CGL.kCGLPFAAllowOfflineRenderers;
import static org.lwjgl.opengl.CGL.kCGLPFAOpenGLProfile;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;

/** A context on macOS that needs neither a window nor the process's first thread. */
final class CglContext implements Context {
  private final long context;

  CglContext() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer format = stack.callocPointer(1);
      PointerBuffer created = stack.callocPointer(1);
      // Asking for 3.2 core gives the newest core profile, which is 4.1.
      IntBuffer wanted =
          stack.ints(
              kCGLPFAOpenGLProfile, kCGLOGLPVersion_3_2_Core, kCGLPFAAllowOfflineRenderers, 0);
      if (CGLChoosePixelFormat(wanted, format, stack.ints(0)) != kCGLNoError
          || format.get(0) == NULL) {
        throw new IllegalStateException("CGL has no core profile");
      }
      int error = CGLCreateContext(format.get(0), NULL, created);
      CGLDestroyPixelFormat(format.get(0));
      if (error != kCGLNoError) {
        throw new IllegalStateException("CGL error " + error);
      }
      context = created.get(0);
    }
    CGLSetCurrentContext(context);
    GL.createCapabilities();
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    CGLSetCurrentContext(NULL);
    CGLDestroyContext(context);
  }
}
