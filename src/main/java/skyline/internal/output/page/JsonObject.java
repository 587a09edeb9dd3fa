package skyline.internal.output.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object of the script's data. Its fields keep their order, so the file is always the same. */
final class JsonObject {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Takes a string, a number, a boolean, another object, or a list of any of those. */
  JsonObject put(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  JsonObject putFloats(String name, float... numbers) {
    List<Float> list = new ArrayList<>();
    for (float number : numbers) {
      list.add(number);
    }
    return put(name, list);
  }

  /** Gives the new field's object. */
  JsonObject putObject(String name) {
    JsonObject child = new JsonObject();
    put(name, child);
    return child;
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      write(this, json);
    }
    return out.toByteArray();
  }

  private static void write(Object value, JsonGenerator json) throws IOException {
    if (value instanceof JsonObject object) {
      json.writeStartObject();
      for (Map.Entry<String, Object> field : object.fields.entrySet()) {
        json.writeFieldName(field.getKey());
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
