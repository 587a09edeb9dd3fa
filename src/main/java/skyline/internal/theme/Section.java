package skyline.internal.theme;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;
import skyline.internal.scene.appearance.Rgb;

/** One JSON object of a theme, whose readers name the key of anything that is wrong. */
final class Section {
  private final String origin;
  private final String path;
  private final Map<?, ?> values;

  private Section(String origin, String path, Map<?, ?> values) {
    this.origin = origin;
    this.path = path;
    this.values = values;
  }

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
      merged.put(
          change.getKey(),
          base.get(change.getKey()) instanceof Map<?, ?> inner
                  && change.getValue() instanceof Map<?, ?> changed
              ? merge(inner, changed)
              : change.getValue());
    }
    return merged;
  }

  /** Refuses any other key, because a misspelt one would otherwise be silently ignored. */
  Section allowing(String... keys) {
    for (Object key : values.keySet()) {
      if (!List.of(keys).contains(key)) {
        throw fault(key.toString(), "is not a key; here they are " + String.join(", ", keys));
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

  /** A list, as a section whose keys are {@link #items}. */
  Section list(String key, int least, int most) {
    if (values.get(key) instanceof List<?> list && list.size() >= least && list.size() <= most) {
      Map<String, Object> items = new LinkedHashMap<>();
      for (Object item : list) {
        items.put("[" + items.size() + "]", item);
      }
      return new Section(origin, pathOf(key), items);
    }
    throw wrong(key, "a list of " + (least == most ? least : least + " to " + most));
  }

  List<String> items() {
    List<String> keys = new ArrayList<>();
    for (Object key : values.keySet()) {
      keys.add(key.toString());
    }
    return keys;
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
    return fault(
        key,
        has(key) ? "must be " + expected + ", not " + given : "is missing; it must be " + expected);
  }

  private String pathOf(String key) {
    return path.isEmpty() || key.startsWith("[") ? path + key : path + "." + key;
  }
}
