package skyline.internal.source;

import java.util.List;
import skyline.internal.calendar.Calendar;

/**
 * A calendar and the words that go with it.
 *
 * @param label whom the plinth names, which is usually the calendar's name
 * @param caption the period as the plinth says it, in ASCII
 * @param slug the period as part of a file's name
 * @param via the way that the counts came, as in "GitHub's public calendar"
 * @param notes further sentences on how they were read, for a summary
 * @param keys what its sources could be split by, other than "source"
 */
public record LoadedCalendar(
    Calendar calendar,
    String label,
    String caption,
    String slug,
    String via,
    List<String> notes,
    List<String> keys) {}
