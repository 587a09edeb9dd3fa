package skyline.internal.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FileNamesTest {
  @Test
  void strangersNamesBecomeDistinctWordsThatStayInTheFolder() {
    assertThat(
            FileNames.distinct(
                List.of(
                    "../up", "a/b", "a\\b", "A b", "C", "C++", "C#", "..", "", "NUL", "end.", "%d",
                    "{theme}", "张伟", "राहुल")))
        .containsExactly(
            "up", "a-b", "a-b-2", "A-b-3", "C", "Cpp", "C-sharp", "part", "part-2", "NUL_", "end",
            "d", "theme", "张伟", "राहुल");
  }
}
