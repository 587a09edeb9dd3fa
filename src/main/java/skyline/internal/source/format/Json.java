package skyline.internal.source.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.DayBoundary;

/** A cursor over JSON. It streams, because the tree of a large file would not fit in memory. */
final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final JsonParser parser;

  interface DocumentReader<T> {
    T from(Json json) throws IOException;
  }

  interface DatedReading {
    Parsed from(Json json, DateReader dates) throws IOException;
  }

  private Json(JsonParser parser) {
    this.parser = parser;
  }

  /** Runs {@code reading} with the cursor on the content's first value. */
  static <T> T read(Content content, DocumentReader<T> reading) throws IOException {
    try (JsonParser parser = FACTORY.createParser(content.open())) {
      parser.nextToken();
      return reading.from(new Json(parser));
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      throw where == null
          ? new Unreadable("its JSON is nested too deeply or has too long a value")
          : new Unreadable(
              where.getLineNr(),
              "the JSON is broken or cut short at column " + where.getColumnNr());
    }
  }

  /** As {@link #read}, with dates in whichever order fits the whole content. */
  static Parsed readDated(Content content, @Nullable DayBoundary boundary, DatedReading reading)
      throws IOException {
    return DateOrders.settle(boundary, dates -> read(content, json -> reading.from(json, dates)));
  }

  boolean isObject() {
    return parser.currentToken() == JsonToken.START_OBJECT;
  }

  boolean isArray() {
    return parser.currentToken() == JsonToken.START_ARRAY;
  }

  boolean isNull() {
    return parser.currentToken() == JsonToken.VALUE_NULL;
  }

  void requireObject() throws IOException {
    if (!isObject()) {
      throw problem("an object was expected, not " + Wording.quoted(text()));
    }
  }

  void requireArray() throws IOException {
    if (!isArray()) {
      throw problem("a list was expected, not " + Wording.quoted(text()));
    }
  }

  /** Refuses a second document, whose counts would otherwise be lost. */
  void requireEnd() throws IOException {
    if (nextElement()) {
      throw problem("more follows the calendar; save each in its own file and sum them with `add`");
    }
  }

  /** Moves to the value of the object's next field. The previous one must be read or skipped. */
  boolean nextField() throws IOException {
    return parser.nextToken() == JsonToken.FIELD_NAME && parser.nextToken() != null;
  }

  /** Moves to the next value of a list, or of the top level. */
  boolean nextElement() throws IOException {
    JsonToken token = parser.nextToken();
    return token != null && token != JsonToken.END_ARRAY;
  }

  String field() throws IOException {
    return parser.currentName();
  }

  void skip() throws IOException {
    parser.skipChildren();
  }

  /** A string or number as text; anything else is passed over and given as its first token. */
  String text() throws IOException {
    String text = Objects.requireNonNullElse(parser.getText(), "");
    skip();
    return text;
  }

  long wholeNumber() throws IOException {
    String text = text();
    long number =
        parser.currentToken().isNumeric()
            ? Counts.whole(Counts.decimal(text, '.'))
            : Counts.parse(text);
    if (number < 0) {
      throw problem(Counts.whyNot(text));
    }
    return number;
  }

  int count() throws IOException {
    long count = wholeNumber();
    if (count > Integer.MAX_VALUE) {
      throw problem(Counts.whyNot(text()));
    }
    return (int) count;
  }

  LocalDate day(String text, DateReader dates) throws Unreadable {
    LocalDate day = dates.read(text);
    if (day == null) {
      throw DateReader.notADate(line(), text);
    }
    return day;
  }

  Unreadable problem(String problem) {
    return new Unreadable(line(), problem);
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
