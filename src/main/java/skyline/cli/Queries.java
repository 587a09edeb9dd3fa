package skyline.cli;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.source.SourceQuery;
import skyline.internal.source.contract.TableColumns;

/** Works out the sources and the period, each of which can be given in several ways. */
final class Queries {
  private Queries() {}

  static SourceQuery of(Arguments given) {
    List<String> words = given.positionals();
    if (words.size() > 2) {
      throw new Misuse(
          "only a SOURCE and a PERIOD stand alone, so "
              + Wording.quoted(words.get(2))
              + " is one too many; use -o for a file to write, --add for another source");
    }
    List<String> sources = new ArrayList<>();
    List<String> periods = new ArrayList<>(given.all(Flag.YEAR));
    for (int i = 0; i < words.size(); i++) {
      boolean isPeriod = i == 1 || (words.size() == 1 && Period.looksLikePeriod(words.get(i)));
      (isPeriod ? periods : sources).add(words.get(i));
    }
    for (String login : given.all(Flag.USER)) {
      sources.add(login.startsWith("@") ? login : "@" + login);
    }
    if (given.has(Flag.FULL)) {
      periods.add("all");
    }
    boolean demo = given.has(Flag.DEMO);
    if (sources.size() + (demo ? 1 : 0) > 1) {
      throw new Misuse("give one of SOURCE, --user and --demo; --add sums in another source");
    }
    if (sources.isEmpty() && !demo && given.has(Flag.ADD)) {
      sources.add(SourceQuery.TOKEN_OWNER);
    }
    sources.addAll(given.all(Flag.ADD));
    String unit = given.text(Flag.UNIT);
    return new SourceQuery(
        sources,
        demo,
        period(periods),
        given.all(Flag.AUTHOR),
        given.has(Flag.NO_BOTS),
        zone(given),
        new TableColumns(given.text(Flag.DATE_COLUMN), given.text(Flag.COUNT_COLUMN)),
        given.text(Flag.BY),
        needsParts(given),
        unit == null ? null : new Unit(unit));
  }

  private static boolean needsParts(Arguments given) {
    return given.has(Flag.COMPARE) || given.has(Flag.EACH);
  }

  private static @Nullable Period period(List<String> periods) {
    if (periods.size() > 1) {
      throw new Misuse(
          "give one of PERIOD, --year and --full; a range of years is written 2019-2024");
    }
    return periods.isEmpty() ? null : Period.parse(periods.get(0));
  }

  private static @Nullable ZoneId zone(Arguments given) {
    String name = given.text(Flag.TIMEZONE);
    if (name == null) {
      return null;
    }
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(name::equalsIgnoreCase)
              .findAny()
              .orElse(name));
    } catch (DateTimeException e) {
      throw given.wrong(Flag.TIMEZONE, "a zone such as Europe/Paris, UTC or +05:30");
    }
  }
}
