package skyline.internal.platform;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetError;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context with no display server: each GPU is tried in turn, then Mesa's software renderer. */
final class EglContext implements Context {
  private static final int SURFACELESS_PLATFORM = 0x31DD;
  private static final int MOST_DEVICES = 16;

  private final long display;
  private final long context;

  private EglContext(long display, long context) {
    this.display = display;
    this.context = context;
    loadFunctions();
  }

  /** LWJGL reads the setting once, as it loads OpenGL. A host's own is followed, and kept. */
  private static synchronized void loadFunctions() {
    String hosts = Configuration.OPENGL_CONTEXT_API.get();
    Configuration.OPENGL_CONTEXT_API.set(hosts == null ? "EGL" : hosts);
    try {
      GL.createCapabilities();
    } finally {
      Configuration.OPENGL_CONTEXT_API.set(hosts);
    }
  }

  static EglContext open() {
    EGLCapabilities egl = EGL.getCapabilities();
    for (long gpu : gpus(egl)) {
      EglContext context = openOn(egl, EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, gpu);
      if (context != null) {
        return context;
      }
    }
    EglContext context = openOn(egl, SURFACELESS_PLATFORM, NULL);
    if (context == null) {
      throw new IllegalStateException("EGL error " + Integer.toHexString(eglGetError()));
    }
    return context;
  }

  private static List<Long> gpus(EGLCapabilities egl) {
    List<Long> gpus = new ArrayList<>();
    if (egl.eglQueryDevicesEXT == NULL || egl.eglQueryDeviceStringEXT == NULL) {
      return gpus;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
      IntBuffer count = stack.ints(0);
      EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
      for (int i = 0; i < count.get(0); i++) {
        String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(devices.get(i), EGL_EXTENSIONS);
        if (extensions != null && !extensions.contains("EGL_MESA_device_software")) {
          gpus.add(devices.get(i));
        }
      }
    }
    return gpus;
  }

  private static @Nullable EglContext openOn(EGLCapabilities egl, int platform, long device) {
    if (egl.eglGetPlatformDisplayEXT == NULL) {
      return null;
    }
    // LWJGL's own binding refuses the null device that the surfaceless platform needs.
    long display = JNI.callPPP(platform, device, NULL, egl.eglGetPlatformDisplayEXT);
    if (display == EGL_NO_DISPLAY
        || !eglInitialize(display, new int[1], new int[1])
        || !eglBindAPI(EGL_OPENGL_API)) {
      return null;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer config = stack.callocPointer(1);
      IntBuffer wanted =
          stack.ints(
              EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
      if (!eglChooseConfig(display, wanted, config, stack.ints(0)) || config.get(0) == NULL) {
        return null;
      }
      IntBuffer version =
          stack.ints(
              EGL_CONTEXT_MAJOR_VERSION,
              3,
              EGL_CONTEXT_MINOR_VERSION,
              3,
              EGL_CONTEXT_OPENGL_PROFILE_MASK,
              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
              EGL_NONE);
      long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
      return context != EGL_NO_CONTEXT
              && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)
          ? new EglContext(display, context)
          : null;
    }
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    Libc.returnFreedMemory();
  }
}
