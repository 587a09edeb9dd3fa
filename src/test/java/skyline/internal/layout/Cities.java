package skyline.internal.layout;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.scene.City;

/** Builds cities for tests: a busy 2024 to the default design, unless a field says otherwise. */
public final class Cities {
  public static final Path DEJAVU = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf");

  public final List<String> warnings = new ArrayList<>();
  public String name = "octocat";
  public DateRange range = DateRange.ofYears(2024, 2024);
  public ToIntFunction<LocalDate> counts = day -> new Random(day.toEpochDay() * 7919).nextInt(13);
  public String label;
  public String caption;
  public String logo;
  public Path font;
  public Relief relief = Relief.RAISED;
  public Integer maxCount;
  public Double widthMm;
  public Double heightMm;
  public Double gapMm;
  public DayOfWeek weekStart = DayOfWeek.SUNDAY;

  public CityBuilder builder() {
    return new CityBuilder(
        new LayoutOptions(
            label,
            caption,
            logo,
            font,
            relief,
            Scale.AUTO,
            maxCount,
            widthMm,
            heightMm,
            gapMm,
            weekStart),
        warnings::add);
  }

  public City print() {
    return builder().build(new Calendar(name, range, counts), "2024", Purpose.PRINT);
  }

  public City picture() {
    return builder().build(new Calendar(name, range, counts), "2024", Purpose.PICTURE);
  }
}
