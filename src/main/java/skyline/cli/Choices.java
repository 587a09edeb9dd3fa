package skyline.cli;

import java.time.DayOfWeek;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import skyline.Query;
import skyline.Skyline;

/** The words that an option offers for completion. Picocli wants a class for each list. */
abstract class Choices implements Iterable<String> {
  abstract Collection<?> words();

  @Override
  public Iterator<String> iterator() {
    return words().stream().map(word -> word.toString().toLowerCase(Locale.ROOT)).iterator();
  }

  static final class Themes extends Choices {
    @Override
    Collection<?> words() {
      return Skyline.themes().keySet();
    }
  }

  static final class Sizes extends Choices {
    @Override
    Collection<?> words() {
      return Skyline.sizes();
    }
  }

  static final class Keys extends Choices {
    @Override
    Collection<?> words() {
      return List.of("source", "kind", "language", "repo", "author");
    }
  }

  static final class Readings extends Choices {
    @Override
    Collection<?> words() {
      return Query.readings();
    }
  }

  static final class Periods extends Choices {
    @Override
    Collection<?> words() {
      return List.of("last", "all", "this-year", "last-year");
    }
  }

  static final class Backgrounds extends Choices {
    @Override
    Collection<?> words() {
      return List.of("transparent");
    }
  }

  static final class Weekdays extends Choices {
    @Override
    Collection<?> words() {
      return List.of(DayOfWeek.values());
    }
  }

  static final class Lights extends Choices {
    @Override
    Collection<?> words() {
      return List.of(Skyline.Lights.values());
    }
  }

  static final class Projections extends Choices {
    @Override
    Collection<?> words() {
      return List.of(Skyline.Projection.values());
    }
  }

  static final class Motions extends Choices {
    @Override
    Collection<?> words() {
      return List.of(Skyline.Motion.values());
    }
  }

  static final class Reliefs extends Choices {
    @Override
    Collection<?> words() {
      return List.of(Skyline.Relief.values());
    }
  }

  static final class Scales extends Choices {
    @Override
    Collection<?> words() {
      return List.of(Skyline.Scale.values());
    }
  }
}
