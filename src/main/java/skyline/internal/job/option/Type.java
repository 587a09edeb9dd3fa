package skyline.internal.job.option;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How an option's values are spelt. What {@code printer} gives, {@code parser} reads back.
 *
 * @param label stands for the value in the help, as in "DEG"; empty for a switch
 * @param expected completes "it must be ..."
 * @param choices the words to offer, which may not be all that it takes
 * @param range null unless it is a number
 * @param parser gives null for a text that is no value
 */
public record Type<T>(
    String label,
    String expected,
    List<String> choices,
    @Nullable Range range,
    Parser<T> parser,
    Function<T, String> printer) {

  static final String FILE = "FILE";
  static final String ONE_OF = "one of ";

  /** Both ends are allowed. */
  public record Range(double least, double most) {}

  /** Reads a value. */
  public interface Parser<T> {
    @Nullable T parse(String text);
  }

  /** For values whose {@code toString} is their spelling. */
  static <T> Type<T> of(String label, String expected, Parser<T> parser) {
    return new Type<>(label, expected, List.of(), null, parser, Object::toString);
  }

  Type<T> offering(List<String> words) {
    return new Type<>(label, expected, words, range, parser, printer);
  }

  Type<T> spanning(double least, double most) {
    return new Type<>(label, expected, choices, new Range(least, most), parser, printer);
  }

  Type<T> printing(Function<T, String> spelling) {
    return new Type<>(label, expected, choices, range, parser, spelling);
  }

  /** Whether it is given with no value, as {@code --card} is. */
  public boolean isSwitch() {
    return label.isEmpty();
  }

  /** Whether every value names a file. */
  public boolean isFile() {
    return label.equals(FILE);
  }

  /** Whether its choices are all that it takes. */
  public boolean isClosed() {
    return expected.startsWith(ONE_OF);
  }
}
