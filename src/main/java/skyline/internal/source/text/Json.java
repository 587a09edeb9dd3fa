package skyline.internal.source.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JSONObjectException;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;

/**
 * A cursor over JSON, which binds a list's entries to records one at a time. Bound all at once, the
 * entries of a large file would take several times its size.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private final JsonParser parser;

  /** Makes something of a whole document. */
  public interface DocumentReader<T> {
    T from(Json json) throws IOException;
  }

  /** Takes each of a list's entries in turn. */
  public interface EntryVisitor<T> {
    void visit(T entry) throws IOException;
  }

  private Json(JsonParser parser) {
    this.parser = parser;
  }

  /** Runs {@code reading} with the cursor on the content's first value. */
  public static <T> T read(Document content, DocumentReader<T> reading) throws IOException {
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

  /**
   * Binds the object at the cursor to a record of {@link JsonValue}s. A field that it lacks is
   * null.
   */
  public <T> T bind(Class<T> type) throws IOException {
    requireObject();
    try {
      return Binding.MAPPER.beanFrom(type, parser);
    } catch (JSONObjectException e) {
      // The library's own words name Java's classes and its tokens.
      String fault = e.getOriginalMessage();
      String expected = fault.contains("should get START_ARRAY") ? "a list" : "an object";
      throw fault.startsWith("Duplicate key")
          ? problem(Wording.quoted(field()) + " is given twice")
          : unexpected(expected);
    }
  }

  /** Binds each entry of the list at the cursor. */
  public <T> void forEach(Class<T> type, EntryVisitor<T> visitor) throws IOException {
    requireArray();
    while (nextElement()) {
      visitor.visit(bind(type));
    }
  }

  /** Puts the cursor on each entry of a list, or leaves it on a value that is none. */
  public void forEachEntry(EntryVisitor<Json> visitor) throws IOException {
    if (isArray()) {
      while (nextElement()) {
        visitor.visit(this);
      }
    } else {
      visitor.visit(this);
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
      throw unexpected("an object");
    }
  }

  public void requireArray() throws IOException {
    if (!isArray()) {
      throw unexpected("a list");
    }
  }

  private Unreadable unexpected(String expected) throws IOException {
    return problem(expected + " was expected, not " + Wording.quoted(text()));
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

  public JsonValue value() throws IOException {
    JsonToken token = parser.currentToken();
    int line = line();
    return new JsonValue(text(), token, line);
  }

  /** Refuses the record that was just bound, if it lacks that field. */
  public <T> T required(@Nullable T value, String record, String field) throws Unreadable {
    if (value == null) {
      throw problem(record + " has no " + Wording.quoted(field));
    }
    return value;
  }

  public Unreadable problem(String problem) {
    return new Unreadable(line(), problem);
  }

  public int line() {
    return parser.currentTokenLocation().getLineNr();
  }

  /** Gives a record its {@link JsonValue}s. It is loaded only when something is bound. */
  private static final class Binding extends ReaderWriterProvider {
    static final JSON MAPPER =
        JSON.builder(FACTORY)
            .enable(JSON.Feature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
            .register(
                new JacksonJrExtension() {
                  @Override
                  protected void register(ExtensionContext context) {
                    context.insertProvider(new Binding());
                  }
                })
            .build();

    @Override
    public @Nullable ValueReader findValueReader(JSONReader unused, Class<?> type) {
      return type != JsonValue.class
          ? null
          : new ValueReader(type) {
            @Override
            public JsonValue read(JSONReader reader, JsonParser parser) throws IOException {
              return new Json(parser).value();
            }
          };
    }
  }
}
