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
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.TableOptions;

/** A cursor over JSON. It streams, because the tree of a large file would not fit in memory. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final JsonParser parser;

  public interface DocumentReader<T> {
    T from(Json json) throws IOException;
  }

  interface DatedReading {
    Activity from(Json json, DateReader dates) throws IOException;
  }

  private Json(JsonParser parser) {
    this.parser = parser;
  }

  /** Runs {@code reading} with the cursor on the content's first value. */
  public static <T> T read(Content content, DocumentReader<T> reading) throws IOException {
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
  static Activity readDated(
      Content content, @Nullable DayBoundary boundary, TableOptions options, DatedReading reading)
      throws IOException {
    return DateOrders.settle(
        boundary, options, dates -> read(content, json -> reading.from(json, dates)));
  }

  public boolean isObject() {
    return parser.currentToken() == JsonToken.START_OBJECT;
  }

  public boolean isArray() {
    return parser.currentToken() == JsonToken.START_ARRAY;
  }

  public boolean isNumber() {
    return parser.currentToken().isNumeric();
  }

  public boolean isNull() {
    return parser.currentToken() == JsonToken.VALUE_NULL;
  }

  public void requireObject() throws IOException {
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
  public boolean nextField() throws IOException {
    return parser.nextToken() == JsonToken.FIELD_NAME && parser.nextToken() != null;
  }

  /** Moves to the next value of a list, or of the top level. */
  public boolean nextElement() throws IOException {
    JsonToken token = parser.nextToken();
    return token != null && token != JsonToken.END_ARRAY;
  }

  public String field() throws IOException {
    return parser.currentName();
  }

  public void skip() throws IOException {
    parser.skipChildren();
  }

  /** A string or number as text; anything else is passed over and given as its first token. */
  public String text() throws IOException {
    String text = Objects.requireNonNullElse(parser.getText(), "");
    skip();
    return text;
  }

  /** A sum of days: zero or more. A number in quotes must have only one reading. */
  Amount total() throws IOException {
    String text = text();
    Amount point = Counts.decimal(text, '.');
    Amount comma = isNumber() ? null : Counts.decimal(text, ',');
    if (point != null && comma != null && comma.exceeds(point)) {
      throw problem(Wording.quoted(text) + " could be thousands or a fraction; drop its quotes");
    }
    Amount amount = point == null ? comma : point;
    if (amount == null || amount.isNegative()) {
      throw problem(Wording.quoted(text) + " " + Counts.NOT_A_COUNT);
    }
    return amount;
  }

  /** One day's. */
  Amount amount() throws IOException {
    Amount amount = total();
    if (amount.exceeds(Amount.MOST)) {
      throw problem(Wording.quoted(text()) + " " + Counts.NOT_A_COUNT);
    }
    return amount;
  }

  long wholeNumber() throws IOException {
    return whole(total());
  }

  int count() throws IOException {
    return (int) whole(amount());
  }

  private long whole(Amount amount) throws Unreadable {
    if (!amount.isWhole()) {
      throw problem(amount + " is not a whole number");
    }
    return amount.whole();
  }

  LocalDate day(String text, DateReader dates) throws Unreadable {
    LocalDate day = dates.read(text);
    if (day == null) {
      throw DateReader.notADate(line(), text);
    }
    return day;
  }

  public Unreadable problem(String problem) {
    return new Unreadable(line(), problem);
  }

  public int line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
