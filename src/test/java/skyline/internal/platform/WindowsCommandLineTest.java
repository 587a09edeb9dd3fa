package skyline.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsCommandLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          "a b"  c\td          ; a b|c|d
          a "" b               ; a||b
          --label="a b"c       ; --label=a bc
          C:\\a\\\\b\\ c       ; C:\\a\\\\b\\|c
          "C:\\a b\\\\" c      ; C:\\a b\\|c
          a\\"b c\\\\\\"d      ; a"b|c\\"d
          "a ""b"" c" d        ; a "b" c|d
          "never closed a      ; never closed a
          """)
  void splitsAsTheCRuntimeDoes(String line, String words) {
    assertThat(WindowsCommandLine.split(line)).containsExactly(words.split("\\|", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          -jar s.jar --label Łukasz            ; --label Lukasz       ; --label Łukasz
          -Da=é -cp s.jar Main --label Łukasz  ; --label ?ukasz       ; --label Łukasz
          -cp s.jar Main -jar é                ; -jar ?               ; -jar é
          -jar s.jar Main é                    ; Main ?               ; Main é
          -jar s.jar -o 张伟.csv               ; -o ab.csv            ; -o 张伟.csv
          -jar s.jar -o 张伟.csv               ; -o ab.csv cd.csv     ; -o 张伟.csv
          -jar s.jar r*.csv --label é          ; runs.csv --label ?   ; runs.csv --label é
          -jar Łódź.jar *.csv                  ; a.csv b.csv          ; a.csv b.csv
          @options é                           ; --demo ?             ; --demo ?
          """)
  void restoresWhatTheCodePageLost(String typed, String given, String meant) {
    assertThat(WindowsCommandLine.arguments("java " + typed, "Main", given.split(" ", -1)))
        .containsExactly(meant.split(" ", -1));
  }

  @Test
  void noArgumentsStayNone() {
    assertThat(WindowsCommandLine.arguments("java -jar é.jar ", "Main", new String[0])).isEmpty();
  }
}
