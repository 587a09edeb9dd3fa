package skyline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.SOURCE;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.job.Job;
import skyline.internal.job.Jobs;

class ArgumentsTest {
  @Property(seed = "1", tries = 100)
  void aJobsWordsParseBackToIt(@ForAll long seed) {
    Job any = Jobs.madeUp(new Random(seed));
    // Only the command line has rules for what may stand alone, and for commas between themes.
    Job job =
        any.with(SOURCE, any.get(DEMO) ? List.of() : List.of("ann"))
            .with(THEME, List.of("day", "neon"));
    assertThat(new Arguments(job.arguments().toArray(new String[0])).job()).isEqualTo(job);
  }

  @ParameterizedTest
  @CsvSource({
    "this-year, period=this-year",
    "Last-Year, period=last-year",
    "2024-02, period=2024-02",
    "@this-year, source=%40this-year",
    "this-year 2024, source=this-year&period=2024",
    "-u ann -y 2024, source=%40ann&period=2024",
    "--demo -f --card=false, period=all&demo",
    "'ann --theme day,neon --theme gold', source=ann&theme=day&theme=neon&theme=gold"
  })
  void aLonePeriodIsNoLogin(String line, String job) {
    assertThat(new Arguments(line.split(" ")).job()).hasToString(job);
  }

  @Test
  void theViewsCommandKeepsOnlyWhatItsPictureShows() {
    Job job = Job.parse("source=ann&card&each&frames=3&lights=spot&width=99&label=a+b&yaw=1");
    assertThat(
            ViewCommand.of(job, Map.of("yaw", "5", "moveLight", "-6,0"), Path.of("a.png"))
                .replace('"', '\''))
        .containsSubsequence(
            "skyline ann --yaw 5 --move-light ", "-6,0", " --label 'a b' --width 99 -o a.png");
  }
}
