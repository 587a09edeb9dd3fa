package skyline.internal.render.gl.device;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexImage2DMultisample;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A two-dimensional texture, filtered linearly and clamped at its edges. */
public final class Texture implements GlObject {
  final int handle = glGenTextures();

  private final int target;

  private Texture(int target) {
    this.target = target;
  }

  static Texture multisampled() {
    return new Texture(GL_TEXTURE_2D_MULTISAMPLE);
  }

  public Texture() {
    this(GL_TEXTURE_2D);
    bind(0);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  /** Fills it with pixels packed as 0xAARRGGBB, the bottom row first. */
  public void upload(int width, int height, int[] pixels) {
    bind(0);
    glTexImage2D(target, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
  }

  /** Fills it with bytes of red, green, blue and alpha, the bottom row first. */
  public void upload(int width, int height, byte[] rgba) {
    ByteBuffer copy = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
    bind(0);
    glTexImage2D(target, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, copy);
    MemoryUtil.memFree(copy);
  }

  void allocateColor(int width, int height) {
    bind(0);
    glTexImage2D(target, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  }

  /** Returns how many samples the driver gave, which may be more. */
  int allocateSamples(int width, int height, int samples) {
    bind(0);
    glTexImage2DMultisample(target, samples, GL_RGBA8, width, height, true);
    return glGetTexLevelParameteri(target, 0, GL_TEXTURE_SAMPLES);
  }

  void allocateShadow(int width, int height) {
    bind(0);
    glTexImage2D(
        target, 0, GL_DEPTH_COMPONENT32F, width, height, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }

  public void bind(int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, handle);
  }

  @Override
  public void close() {
    glDeleteTextures(handle);
  }
}
