package skyline.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.Configuration;

class HostSettingsTest {
  @Test
  @Tag("opengl")
  void aContextLeavesTheHostsChoiceOfApiAsItWas() {
    Context.offscreen().close();
    assertThat(Configuration.OPENGL_CONTEXT_API.get()).isNull();
    Configuration.OPENGL_CONTEXT_API.set("native");
    try {
      Context.offscreen().close();
      assertThat(Configuration.OPENGL_CONTEXT_API.get()).isEqualTo("native");
    } finally {
      Configuration.OPENGL_CONTEXT_API.set(null);
    }
  }

  @Test
  void theWrongThreadOnMacOsIsNotTakenForAMissingDriver() {
    Throwable refusal = new IllegalStateException("See Configuration.GLFW_CHECK_THREAD0.");
    assertThat(Natives.noOpenGl(refusal))
        .hasMessageContaining("-XstartOnFirstThread")
        .hasMessageNotContaining("OpenGL");
  }
}
