package skyline.internal.source;

import skyline.internal.calendar.Calendar;

/**
 * A calendar and the words that go with it.
 *
 * @param caption the period as the plinth says it, in ASCII
 * @param slug the period as part of a file's name
 * @param via the way that the counts came, as in "GitHub's public calendar"
 */
public record LoadedCalendar(Calendar calendar, String caption, String slug, String via) {}
