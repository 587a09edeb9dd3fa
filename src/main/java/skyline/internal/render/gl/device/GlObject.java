package skyline.internal.render.gl.device;

/** Holds memory of the driver's until it is closed. */
public interface GlObject extends AutoCloseable {
  @Override
  void close();
}
