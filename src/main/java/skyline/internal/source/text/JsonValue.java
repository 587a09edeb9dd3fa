package skyline.internal.source.text;

import com.fasterxml.jackson.core.JsonToken;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;

/** A value as it is written, so that an amount stays exact and a refusal can name its line. */
public record JsonValue(String text, JsonToken token, int line) {
  /** Null for a field that is missing or null. */
  public static @Nullable String textOf(@Nullable JsonValue value) {
    return value == null || value.token == JsonToken.VALUE_NULL ? null : value.text;
  }

  /** A sum of days: zero or more. A number in quotes must have only one reading. */
  public Amount total() throws Unreadable {
    Amount point = Counts.decimal(text, '.');
    Amount comma = token.isNumeric() ? null : Counts.decimal(text, ',');
    if (point != null && comma != null && comma.exceeds(point)) {
      throw refusal("could be thousands or a fraction; drop its quotes");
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
