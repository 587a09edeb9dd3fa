package skyline.internal.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.job.Job;
import skyline.internal.report.Misuse;
import skyline.internal.theme.Theme;
import skyline.internal.theme.Themes;

class TargetTest {
  private final List<Theme> themes = List.of(Themes.load("night"), Themes.load("day"));

  @ParameterizedTest
  @CsvSource({
    "f-%03d.png, f-001.png f-002.png",
    "f%d.JPG, f1.JPG f2.JPG",
    "100%done.png, 100%done.png",
    "f-%03d.gif, f-%03d.gif",
    "a#b.obj, a#b.obj a#b.mtl"
  })
  void aNameGivesItsFiles(String name, String files) {
    assertThat(
            Target.of(List.of(Path.of(name)), themes.subList(0, 1), Job.parse("frames=2"))
                .get(0)
                .files())
        .map(Path::toString)
        .containsExactly(files.split(" "));
  }

  @Test
  void severalThemesNeedAPlaceInEachNameThatShowsOne() {
    assertThat(Target.of(List.of(Path.of("{theme}.svg"), Path.of("a.stl")), themes, Job.DEFAULT))
        .map(target -> target.path().toString())
        .containsExactly("night.svg", "day.svg", "a.stl");
    assertThatThrownBy(() -> Target.of(List.of(Path.of("a.png")), themes, Job.DEFAULT))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("{theme}");
  }
}
