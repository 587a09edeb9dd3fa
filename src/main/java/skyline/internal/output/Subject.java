package skyline.internal.output;

import java.util.HashMap;
import java.util.Map;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Statistics;
import skyline.internal.layout.CityBuilder;
import skyline.internal.layout.Purpose;
import skyline.internal.scene.City;

/** A calendar and its city, built once for pictures and once for printing, if at all. */
public final class Subject {
  private final Calendar calendar;
  private final String caption;
  private final CityBuilder builder;
  private final Statistics stats;
  private final Map<Purpose, City> cities = new HashMap<>();

  public Subject(Calendar calendar, String caption, CityBuilder builder) {
    this.calendar = calendar;
    this.caption = caption;
    this.builder = builder;
    stats = Statistics.of(calendar);
  }

  public Calendar calendar() {
    return calendar;
  }

  public Statistics stats() {
    return stats;
  }

  public City city(Purpose purpose) {
    return cities.computeIfAbsent(purpose, unbuilt -> builder.build(calendar, caption, purpose));
  }
}
