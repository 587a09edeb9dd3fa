package skyline.internal.source.text;

import com.fasterxml.jackson.core.JsonToken;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;

/**
 * A value as it is written, so that an amount stays exact and a refusal can name its line.
 *
 * @param name that of its field; empty in a list
 * @param text for an object or a list, its opening bracket
 * @param line where it ends
 */
public record JsonValue(
    String name, String text, JsonToken token, int line, List<JsonValue> children) {
  public boolean isNull() {
    return token == JsonToken.VALUE_NULL;
  }

  public List<JsonValue> fields() throws Unreadable {
    if (token != JsonToken.START_OBJECT) {
      throw unexpected("an object", text, line);
    }
    return children;
  }

  public List<JsonValue> entries() throws Unreadable {
    if (token != JsonToken.START_ARRAY) {
      throw unexpected("a list", text, line);
    }
    return children;
  }

  static Unreadable unexpected(String expected, String text, int line) {
    return new Unreadable(line, expected + " was expected, not " + Wording.quoted(text));
  }

  /** The field with the first of these names that it has, in any letter case. */
  public @Nullable JsonValue get(String... names) throws Unreadable {
    JsonValue found = null;
    for (int i = 0; found == null && i < names.length; i++) {
      for (JsonValue field : fields()) {
        found = field.name.equalsIgnoreCase(names[i]) ? field : found;
      }
    }
    return found;
  }

  /** As {@link #get}, refusing this value, called as in "a day", if it has none. */
  public JsonValue require(String called, String... names) throws Unreadable {
    JsonValue found = get(names);
    if (found == null) {
      throw new Unreadable(line, called + " has no " + Wording.quoted(names[0]));
    }
    return found;
  }

  /** Null for a field that is missing or null. */
  public @Nullable String textOf(String name) throws Unreadable {
    JsonValue field = get(name);
    return field == null || field.isNull() ? null : field.text;
  }

  /** A sum of days: zero or more. In quotes, a comma parts thousands, and "1.234" is refused. */
  public Amount total() throws Unreadable {
    Amount point = Counts.decimal(text, '.');
    Amount comma = token.isNumeric() ? null : Counts.decimal(text, ',');
    if (point != null && comma != null && comma.exceeds(point)) {
      throw refusal("could be thousands or a fraction; drop its quotes");
    }
    // Beside "2,5", "1,234" would be no thousand.
    if (point == null && comma != null && text.contains(",")) {
      throw refusal("has a decimal comma; write it with a point, and drop its quotes");
    }
    Amount amount = point == null ? comma : point;
    if (amount == null || amount.isNegative()) {
      throw refusal(Counts.NOT_A_COUNT);
    }
    return amount;
  }

  /** One day's. */
  public Amount amount() throws Unreadable {
    Amount amount = total();
    if (amount.exceeds(Amount.MOST)) {
      throw refusal(Counts.NOT_A_COUNT);
    }
    return amount;
  }

  public long wholeNumber() throws Unreadable {
    return whole(total());
  }

  public int count() throws Unreadable {
    return (int) whole(amount());
  }

  private long whole(Amount amount) throws Unreadable {
    if (!amount.isWhole()) {
      throw new Unreadable(line, amount + " is not a whole number");
    }
    return amount.whole();
  }

  /** Quotes the value, and says what is wrong with it. */
  public Unreadable refusal(String problem) {
    return new Unreadable(line, Wording.quoted(text) + " " + problem);
  }
}
