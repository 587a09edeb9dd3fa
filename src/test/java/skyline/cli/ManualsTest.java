package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.OptionSpec;

class ManualsTest {
  @TempDir static Path share;

  @BeforeAll
  static void write() throws IOException {
    Manuals.main(new String[] {share.toString(), share.toString(), "1"});
  }

  @Test
  void everyOptionIsInEveryManual() {
    for (OptionSpec option : Flags.parser().getCommandSpec().options()) {
      String flag = option.longestName();
      assertThat(share.resolve("skyline.adoc")).content().contains("*" + flag + "*");
      assertThat(share.resolve("bash-completion/completions/skyline")).content().contains(flag);
      assertThat(share.resolve("zsh/site-functions/_skyline")).content().contains(flag + "[");
      assertThat(share.resolve("fish/vendor_completions.d/skyline.fish"))
          .content()
          .contains(" -l " + flag.substring(2) + " ");
    }
  }

  @Test
  void everyWordOfferedIsAccepted() {
    List<String> tried = new ArrayList<>();
    for (OptionSpec option : Flags.parser().getCommandSpec().options()) {
      for (String word : requireNonNullElse(option.completionCandidates(), List.<String>of())) {
        Outcome.of("--demo -q -a " + option.longestName() + " " + word, share, Map.of())
            .assertExit(0);
        tried.add(word);
      }
    }
    assertThat(tried).contains("sway", "night", "story", "monday", "language");
  }

  @Tag("linux")
  @ParameterizedTest
  @CsvSource({"--mot, --motion", "--theme ni, night", "--motion s, sway", "-y a, all"})
  void bashCompletes(String typed, String offered) throws IOException {
    String script =
        ". bash-completion/completions/skyline; COMP_LINE='skyline %s'; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                .formatted(typed)
            + "_complete_skyline 2>/dev/null; printf %s \"${COMPREPLY[*]}\"";
    Process bash =
        new ProcessBuilder("bash", "-c", script)
            .directory(share.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered);
  }

  @Test
  void zshCompletesEveryWordForAPeriod() {
    assertThat(share.resolve("zsh/site-functions/_skyline"))
        .content()
        .contains("'2:period:(last all this-year last-year)'");
  }
}
