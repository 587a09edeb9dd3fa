package skyline.cli;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import skyline.internal.calendar.Wording;

/** Turns options' words into values. A refusal's message completes "it must be ...". */
final class Converters {
  private Converters() {}

  /** Two numbers with a comma between. */
  record Pair(double first, double second) {}

  /** A length, with or without its unit. */
  static final class Millimetres implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return number(text.replaceFirst("(?i) ?mm$", ""), "a length in millimetres, as in 2.5");
    }
  }

  static void register(CommandLine line) {
    line.registerConverter(Double.class, text -> number(text, "a number"))
        .registerConverter(Integer.class, Converters::wholeNumber)
        .registerConverter(Pair.class, Converters::pair)
        .registerConverter(Path.class, Converters::path)
        .registerConverter(ZoneId.class, Converters::zone);
  }

  private static double number(String text, String expected) {
    try {
      return new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw new TypeConversionException(expected);
    }
  }

  private static int wholeNumber(String text) {
    String expected = "a whole number within the limit of " + Wording.number(Integer.MAX_VALUE);
    double number = number(text, "a whole number");
    if (number != (int) number) {
      throw new TypeConversionException(number % 1 == 0 ? expected : "a whole number");
    }
    return (int) number;
  }

  private static Pair pair(String text) {
    String expected = "two numbers with a comma between";
    int comma = text.indexOf(',');
    return new Pair(
        number(text.substring(0, Math.max(0, comma)), expected),
        number(text.substring(comma + 1), expected));
  }

  private static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new TypeConversionException("a name that a file can have here (" + e.getReason() + ")");
    }
  }

  private static ZoneId zone(String name) {
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(name::equalsIgnoreCase)
              .findAny()
              .orElse(name));
    } catch (DateTimeException e) {
      throw new TypeConversionException("a zone such as Europe/Paris, UTC or +05:30");
    }
  }
}
