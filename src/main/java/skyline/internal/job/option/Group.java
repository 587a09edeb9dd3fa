package skyline.internal.job.option;

import java.util.ArrayList;
import java.util.List;

/** The options under one heading of the help, in the order of their declarations. */
public final class Group {
  private final String heading;
  private final List<Option<?>> options = new ArrayList<>();

  Group(String heading) {
    this.heading = heading;
  }

  /** An option that some kinds of file do not show, which is then warned of. */
  <T> Option<T> add(ShownBy files, String name, Type<T> type, String help) {
    Option<T> option = new Option<>(files, name, type, help);
    options.add(option);
    return option;
  }

  <T> Option<T> add(String name, Type<T> type, String help) {
    return add(ShownBy.ANYTHING, name, type, help);
  }

  /** An option that is off unless it is given. */
  Option<Boolean> addSwitch(ShownBy files, String name, String help) {
    return add(files, name, Types.onOff(), help).byDefault("false");
  }

  Option<Boolean> addSwitch(String name, String help) {
    return addSwitch(ShownBy.ANYTHING, name, help);
  }

  /** An option whose choices are its help. */
  <T> Option<T> addChoice(ShownBy files, String name, Type<T> type) {
    return add(
        files, name, type, String.join(", ", type.choices()).replaceFirst(", (\\S+)$", " or $1"));
  }

  public String heading() {
    return heading;
  }

  public List<Option<?>> options() {
    return List.copyOf(options);
  }
}
