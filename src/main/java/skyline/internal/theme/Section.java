package skyline.internal.theme;

import static java.util.Collections.singletonMap;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;
import skyline.internal.scene.appearance.Rgb;

/** One JSON object of a theme, whose readers name the key of anything that is wrong. */
record Section(String origin, String path, Map<?, ?> values) {
  static Section root(String origin, @Nullable Object json) {
    if (json instanceof Map<?, ?> values) {
      return new Section(origin, "", values);
    }
    throw new Failure("theme " + origin + " must be a JSON object in { }");
  }

  /** Some members of one of its sections, and nothing else, to lay over another theme. */
  Section only(String section, String... keys) {
    Map<Object, Object> kept = new LinkedHashMap<>(section(section).values);
    kept.keySet().retainAll(List.of(keys));
    return new Section(origin, path, Map.of(section, kept));
  }

  /** This section, with whatever it leaves out taken from {@code base}. */
  Section over(Section base) {
    return new Section(origin, path, merge(base.values, values));
  }

  private static Map<?, ?> merge(Map<?, ?> base, Map<?, ?> changes) {
    Map<Object, Object> merged = new LinkedHashMap<>(base);
    for (Map.Entry<?, ?> change : changes.entrySet()) {
      Object value = change.getValue();
      if (base.get(change.getKey()) instanceof Map<?, ?> old && value instanceof Map<?, ?> inner) {
        value = merge(old, inner);
      }
      merged.put(change.getKey(), value);
    }
    return merged;
  }

  /** Refuses any key but those, as in "a, b", because a misspelt one would be silently ignored. */
  Section allowing(String keys) {
    List<String> allowed = List.of(keys.replace(" ", "").split(","));
    for (Object key : values.keySet()) {
      if (!allowed.contains(key)) {
        throw fault(key.toString(), "is not a key; here they are " + keys);
      }
    }
    return this;
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  boolean holdsLists(String key) {
    return values.get(key) instanceof List<?> list
        && !list.isEmpty()
        && list.get(0) instanceof List;
  }

  Section section(String key) {
    if (values.get(key) instanceof Map<?, ?> inner) {
      return new Section(origin, pathOf(key), inner);
    }
    throw wrong(key, "an object in { }");
  }

  /** A list's items, each read from a section in which its key is "[0]", "[1]" and so on. */
  <T> List<T> list(String key, int least, int most, BiFunction<Section, String, T> reader) {
    if (values.get(key) instanceof List<?> list && list.size() >= least && list.size() <= most) {
      List<T> items = new ArrayList<>();
      for (Object item : list) {
        String index = "[" + items.size() + "]";
        items.add(reader.apply(new Section(origin, pathOf(key), singletonMap(index, item)), index));
      }
      return List.copyOf(items);
    }
    throw wrong(key, "a list of " + (least == most ? least : least + " to " + most));
  }

  String text(String key) {
    if (values.get(key) instanceof String text) {
      return text;
    }
    throw wrong(key, "text in quotes");
  }

  double number(String key, int least, int most) {
    if (values.get(key) instanceof Number number
        && number.doubleValue() >= least
        && number.doubleValue() <= most) {
      return number.doubleValue();
    }
    throw wrong(key, "a number from " + least + " to " + most);
  }

  Rgb color(String key) {
    Rgb color = values.get(key) instanceof String text ? Colors.parse(text) : null;
    if (color == null) {
      throw wrong(key, "a colour such as \"#39d353\" or \"tomato\"");
    }
    return color;
  }

  <E extends Enum<E>> E choice(String key, E[] choices) {
    List<String> names = new ArrayList<>();
    for (E choice : choices) {
      if (values.get(key) instanceof String text && choice.name().equalsIgnoreCase(text)) {
        return choice;
      }
      names.add(choice.name().toLowerCase(Locale.ROOT));
    }
    throw wrong(key, "one of " + String.join(", ", names));
  }

  Failure fault(String key, String problem) {
    return new Failure("theme " + origin + ": " + pathOf(key) + " " + problem);
  }

  private Failure wrong(String key, String expected) {
    Object given =
        values.get(key) instanceof String text ? "the text \"" + text + "\"" : values.get(key);
    String must = "must be " + expected;
    return fault(key, has(key) ? must + ", not " + given : "is missing; it " + must);
  }

  private String pathOf(String key) {
    return path.isEmpty() || key.startsWith("[") ? path + key : path + "." + key;
  }
}
