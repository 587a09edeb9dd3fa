package skyline.internal.job.option;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.value.Pair;

/** The types that options share. One that a single option has stands beside that option. */
final class Types {
  private static final String NONE = "none";

  private Types() {}

  static Type<Boolean> onOff() {
    Map<String, Boolean> words = Map.of("true", true, "false", false);
    return Type.of("", "true or false", text -> words.get(text.toLowerCase(Locale.ROOT)));
  }

  /** Any text, kept as it is. */
  static Type<String> text(String label) {
    return Type.of(label, "text", text -> text);
  }

  static Type<String> words(String label) {
    return Type.of(label, "a word or more", text -> text.isBlank() ? null : text.strip());
  }

  /** One of these words, in any letter case. */
  static Type<String> oneOf(String label, String... words) {
    return oneOf(label, List.of(words), word -> word);
  }

  static <E extends Enum<E>> Type<E> oneOf(String label, E[] constants) {
    return oneOf(label, List.of(constants), constant -> constant.name().toLowerCase(Locale.ROOT));
  }

  static <T> Type<T> oneOf(String label, List<T> values, Function<T, String> spelling) {
    Map<String, T> byWord = new LinkedHashMap<>();
    values.forEach(value -> byWord.put(spelling.apply(value), value));
    return Type.of(
            label,
            Type.ONE_OF + String.join(", ", byWord.keySet()),
            text -> byWord.get(text.strip().toLowerCase(Locale.ROOT)))
        .offering(List.copyOf(byWord.keySet()))
        .printing(spelling);
  }

  /** Some of a type's choices with commas between, each once, or "none". */
  static <T> Type<List<T>> listOf(String label, Type<T> one) {
    Type.Parser<List<T>> parser =
        text -> {
          List<T> values =
              Stream.of(text.split(",", -1)).map(one.parser()::parse).distinct().toList();
          boolean isNone = text.strip().equalsIgnoreCase(NONE);
          return isNone ? List.of() : values.stream().anyMatch(Objects::isNull) ? null : values;
        };
    String expected =
        NONE + ", or some of " + String.join(", ", one.choices()) + ", with commas between";
    return Type.of(label, expected, parser)
        .offering(one.choices())
        .printing(
            values ->
                values.isEmpty() ? NONE : values.stream().map(one.printer()).collect(joining(",")));
  }

  static Type<Double> number(String label, double least, double most) {
    Type<Double> type =
        Type.of(label, "a number " + span(least, most), text -> within(text, least, most));
    return type.spanning(least, most).printing(Types::plain);
  }

  /** With or without its unit. */
  static Type<Double> millimetres(double least, double most) {
    Type.Parser<Double> parser = text -> within(text.replaceFirst("(?i) ?mm$", ""), least, most);
    return Type.of("MM", span(least, most) + " mm", parser)
        .spanning(least, most)
        .printing(Types::plain);
  }

  static Type<Integer> count(int least, int most) {
    String expected = "a whole number from " + least + " to the limit of " + Wording.number(most);
    Type.Parser<Integer> parser =
        text -> {
          Double number = within(text, least, most);
          return number == null || number % 1 != 0 ? null : number.intValue();
        };
    return Type.of("N", expected, parser).spanning(least, most);
  }

  /** Each number is at most that far from zero. */
  static Type<Pair> pair(String label, double mostFirst, double mostSecond) {
    String spans = span(-mostFirst, mostFirst) + " and " + span(-mostSecond, mostSecond);
    return Type.of(
            label,
            "two numbers with a comma between, " + spans,
            text -> {
              int comma = text.indexOf(',');
              Double first = within(text.substring(0, Math.max(0, comma)), -mostFirst, mostFirst);
              Double second = within(text.substring(comma + 1), -mostSecond, mostSecond);
              return first == null || second == null ? null : new Pair(first, second);
            })
        .printing(pair -> plain(pair.first()) + "," + plain(pair.second()));
  }

  static Type<Path> file() {
    return Type.of(
        Type.FILE,
        "a name that a file can have here",
        text -> {
          try {
            return Path.of(text);
          } catch (InvalidPathException e) {
            return null;
          }
        });
  }

  private static @Nullable Double within(String text, double least, double most) {
    try {
      // Unlike Double's, this parser takes no "NaN", "1f" or hex. Adding zero makes -0 into 0.
      double number = new BigDecimal(text.strip()).doubleValue() + 0.0;
      return number >= least && number <= most ? number : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static String span(double least, double most) {
    return "from " + plain(least) + " to " + plain(most);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
