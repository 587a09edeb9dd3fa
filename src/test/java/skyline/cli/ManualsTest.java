package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManualsTest {
  @Test
  void everyFlagIsInEveryManual() {
    for (Flag flag : Flag.values()) {
      assertThat(ManPage.text("1")).contains(flag.toString().replace("-", "\\-") + "\\fR");
      assertThat(Completions.bash()).contains(flag.toString());
      assertThat(Completions.zsh()).contains(flag + "[");
      assertThat(Completions.fish()).contains(" -l " + flag.toString().substring(2) + " ");
    }
  }

  @Test
  void everyWordOfferedIsAccepted() {
    assertThat(Completions.choices(Flag.MOTION)).containsExactly("orbit", "sway", "grow");
    for (Flag flag : Flag.values()) {
      for (String choice : Completions.choices(flag)) {
        assertThatCode(() -> Request.of(new Arguments("--demo", flag.toString(), choice)).looks())
            .as(flag + " " + choice)
            .doesNotThrowAnyException();
      }
    }
  }

  @Tag("linux")
  @ParameterizedTest
  @CsvSource({"--mot, --motion", "--theme ni, night", "-y l, last", "--label --, ''"})
  void bashCompletes(String typed, String offered) throws IOException {
    String script =
        Completions.bash()
            + "COMP_WORDS=(skyline %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n".formatted(typed)
            + "_skyline; printf %s \"${COMPREPLY[*]}\"";
    Process bash = new ProcessBuilder("bash", "-c", script).redirectErrorStream(true).start();
    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered);
  }
}
