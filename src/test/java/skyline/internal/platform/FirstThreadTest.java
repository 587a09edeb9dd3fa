package skyline.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
  @Test
  void theSecondJavaKeepsTheOptionsButNotTheDebugger() {
    List<String> command =
        FirstThread.command(
            List.of("-Xmx2g", "-agentlib:jdwp", "-XX:SharedArchiveFile=a b.jsa", "-Da=b"),
            String.class,
            List.of("--label", "-Dx"));
    assertThat(command)
        .containsSequence(
            "-Xmx2g", "-XX:SharedArchiveFile=a b.jsa", "-Da=b", "-XstartOnFirstThread")
        .endsWith("java.lang.String", "--label", "-Dx");
  }
}
