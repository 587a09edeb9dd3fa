package skyline.internal.source.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.source.text.Json;
import skyline.internal.source.text.JsonValue;
import skyline.internal.source.text.Unreadable;

/** One of a JSON list of days, under the names that forges and saved calendars give its fields. */
record DayEntry(
    @Nullable JsonValue date,
    @Nullable JsonValue timestamp,
    @Nullable JsonValue count,
    @Nullable JsonValue contributions,
    @Nullable JsonValue contributionCount,
    @Nullable Map<String, JsonValue> parts) {
  /** The cursor says where an entry is that has none. */
  String when(Json json) throws Unreadable {
    return json.required(date != null ? date : timestamp, "an entry", "date").text();
  }

  Amount amount(Json json) throws Unreadable {
    JsonValue other = contributions != null ? contributions : contributionCount;
    return json.required(count != null ? count : other, "an entry", "count").amount();
  }
}
