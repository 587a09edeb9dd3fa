package skyline.internal.render.gl.device;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MAX_COLOR_TEXTURE_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;
import skyline.internal.render.shading.RenderTarget.Storage;
import skyline.internal.report.Failure;

/** Something to draw into, which takes whatever size it is bound at. */
public final class Framebuffer implements GlObject {
  private static final int MOST_SAMPLES = 8;

  private final Storage storage;
  private final int handle = glGenFramebuffers();

  private final int depthStore = glGenRenderbuffers();
  private final Texture texture;
  private int sampleCount;
  private int width;
  private int height;

  public Framebuffer(Storage storage) {
    this.storage = storage;
    texture = storage == Storage.MULTISAMPLED ? Texture.multisampled() : new Texture();
  }

  /** Makes it the target of drawing, with the viewport on all of it. */
  public void bind(int newWidth, int newHeight) {
    glBindFramebuffer(GL_FRAMEBUFFER, handle);
    if (newWidth != width || newHeight != height) {
      width = newWidth;
      height = newHeight;
      allocate();
    }
    glViewport(0, 0, width, height);
  }

  private void allocate() {
    // Forgets an earlier error, so that one below is this size's.
    glGetError();

    if (storage == Storage.SHADOW) {
      texture.allocateShadow(width, height);
      glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture.handle, 0);
      glDrawBuffer(GL_NONE);
      glReadBuffer(GL_NONE);
    } else if (storage == Storage.MULTISAMPLED) {
      int most = Math.min(glGetInteger(GL_MAX_SAMPLES), glGetInteger(GL_MAX_COLOR_TEXTURE_SAMPLES));
      sampleCount = texture.allocateSamples(width, height, Math.min(MOST_SAMPLES, most));
      glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.handle, 0);
    } else {
      texture.allocateColor(width, height);
      glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.handle, 0);
    }
    if (storage == Storage.MULTISAMPLED || storage == Storage.COLOR_AND_DEPTH) {
      glBindRenderbuffer(GL_RENDERBUFFER, depthStore);
      glRenderbufferStorageMultisample(
          GL_RENDERBUFFER, sampleCount, GL_DEPTH_COMPONENT32F, width, height);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depthStore);
    }
    // A size that is refused leaves the one before in place, which is complete.
    if (glGetError() != GL_NO_ERROR
        || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      String size = width + "x" + height;
      // So that the next to ask for this size is refused too.
      width = 0;
      throw new Failure(
          "the graphics driver cannot draw " + size + " pixels; try a smaller `size`");
    }
  }

  /** For each pixel of a multisampled one. */
  public int sampleCount() {
    return sampleCount;
  }

  public Texture texture() {
    return texture;
  }

  /** Stretches it over the window, which becomes the target of drawing. */
  public void copyToWindow(int windowWidth, int windowHeight) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, handle);
    glViewport(0, 0, windowWidth, windowHeight);
    int filter = windowWidth == width ? GL_NEAREST : GL_LINEAR;
    glBlitFramebuffer(
        0, 0, width, height, 0, 0, windowWidth, windowHeight, GL_COLOR_BUFFER_BIT, filter);
  }

  /**
   * Reads all of it as RGBA into a wider picture whose top row comes first.
   *
   * @param left the picture's column for this buffer's first
   */
  public void read(byte[] picture, int pictureWidth, int left) {
    ByteBuffer rows = MemoryUtil.memAlloc(4 * width * height);
    try {
      glBindFramebuffer(GL_READ_FRAMEBUFFER, handle);
      glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rows);
      for (int row = height - 1; row >= 0; row--) {
        rows.get(picture, 4 * (row * pictureWidth + left), 4 * width);
      }
    } finally {
      MemoryUtil.memFree(rows);
    }
  }

  @Override
  public void close() {
    glDeleteFramebuffers(handle);

    glDeleteRenderbuffers(depthStore);
    texture.close();
  }
}
