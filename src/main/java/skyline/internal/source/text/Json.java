package skyline.internal.source.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/**
 * A cursor over JSON. It streams, because the tree of a large file would not fit in memory, and
 * gives each of a list's entries whole, as a {@link JsonValue}.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final JsonParser parser;

  private Json(JsonParser parser) {
    this.parser = parser;
  }

  /** Runs {@code reading} with the cursor on the content's first value. */
  public static <T> T read(Document content, IOFunction<Json, T> reading) throws IOException {
    try (JsonParser parser = FACTORY.createParser(content.open())) {
      parser.nextToken();
      return reading.apply(new Json(parser));
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      String broken = "the JSON is broken or cut short at column ";
      throw where == null
          ? new Unreadable("its JSON is nested too deeply or has too long a value")
          : new Unreadable(where.getLineNr(), broken + where.getColumnNr());
    }
  }

  /** Reads the whole of the value at the cursor. */
  public JsonValue value() throws IOException {
    String name = Objects.requireNonNullElse(field(), "");
    String text = parser.getText();
    JsonToken token = parser.currentToken();
    List<JsonValue> children = token.isStructStart() ? new ArrayList<>() : List.of();
    while (token.isStructStart()
        && (token == JsonToken.START_ARRAY ? nextElement() : nextField())) {
      children.add(value());
    }
    return new JsonValue(name, text, token, line(), children);
  }

  /** Reads each entry of the list at the cursor. */
  public void forEach(IOConsumer<JsonValue> visitor) throws IOException {
    requireArray();
    while (nextElement()) {
      visitor.accept(value());
    }
  }

  /** Puts the cursor on each entry of a list, or leaves it on a value that is none. */
  public void forEachEntry(IOConsumer<Json> visitor) throws IOException {
    if (isArray()) {
      while (nextElement()) {
        visitor.accept(this);
      }
    } else {
      visitor.accept(this);
    }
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
      throw JsonValue.unexpected("an object", text(), line());
    }
  }

  public void requireArray() throws IOException {
    if (!isArray()) {
      throw JsonValue.unexpected("a list", text(), line());
    }
  }

  /** Refuses a second document, whose counts would otherwise be lost. */
  public void requireEnd() throws IOException {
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

  public Unreadable problem(String problem) {
    return new Unreadable(line(), problem);
  }

  public int line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
