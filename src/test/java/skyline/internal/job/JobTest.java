package skyline.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.SourceOptions.AUTHOR;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.report.Misuse;

class JobTest {
  @Property(seed = "1", tries = 200)
  void itsTextParsesBackToAnEqualJob(@ForAll long seed) {
    Job job = Jobs.madeUp(new Random(seed));
    Job again = Job.parse(job.toString());
    assertThat(again).isEqualTo(job).hasSameHashCodeAs(job).hasToString(job.toString());
    assertThat(job.toString()).matches("[\\w%+*.=&-]*");
  }

  @Property(seed = "1", tries = 200)
  void anyTextStaysAsItIs(@ForAll String text) {
    Job job = Job.DEFAULT.with(LABEL, text).with(AUTHOR, List.of(text, text));
    Job again = Job.parse(job.toString());
    assertThat(again.get(LABEL)).isEqualTo(text);
    assertThat(again.all(AUTHOR)).containsExactly(text, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      size=link&card=TRUE&period=2019..2024&source=ann | source=ann&period=2019-2024&card&size=1200x630
      color=tomato&yaw=1e1&width=100mm&pan=.5,-0 | yaw=10&pan=0.5%2C0&color=ff6347&width=100
      theme=night&zoom=1.0&card=false&&scale=AUTO | ''
      add=b&add=a&yaw=1&yaw=2&label | add=b&add=a&yaw=2&label=
      """)
  void everySpellingOfAJobHasOneText(String typed, String canonical) {
    assertThat(Job.parse(typed)).hasToString(canonical);
  }

  @Test
  void halfACharacterIsRefusedAsNoTextCouldHoldIt() {
    assertThatThrownBy(() -> Job.DEFAULT.with(AUTHOR, "\ud800")).hasMessageContaining("half");
  }

  @Test
  void aChangedJobIsACopy() {
    List<String> authors = new ArrayList<>(List.of("ann"));
    Job job = Job.DEFAULT.withValues(AUTHOR, authors);
    authors.add("bo");
    assertThat(job.adding(AUTHOR, "cy")).hasToString("author=ann&author=cy");
    assertThat(job).hasToString("author=ann");
    assertThat(Job.DEFAULT).hasToString("");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      thme=day | no option "thme"
      output=a.png | no option "output"
      label=100% | write it as %25
      card=maybe | `card` must be true or false, not "maybe"
      week-start=x | `weekStart` must be one of monday
      frames=1.5 | a whole number from 1 to the limit of 3,600, not 1.5
      yaw=1e999999999 | `yaw` must be a number from -3600 to 3600
      move-light=10,5 | from -360 to 360 and from -4 to 4
      width=19.5 | `width` must be from 20 to 2000 mm, not 19.5
      where==x | KEY=VALUE
      font=a%00b | a name that a file can have
      """)
  void aWrongTextIsRefusedWithWhatWouldBeRight(String text, String advice) {
    assertThatThrownBy(() -> Job.parse(text))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining(advice);
  }
}
