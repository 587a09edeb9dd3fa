package skyline.internal.source.contract;

import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;

/**
 * A source's answer.
 *
 * @param range the days that were asked for, or if none were, those that the source chose
 * @param via the way that the counts came, as in "GitHub's public calendar"
 */
public record Activity(String name, Tally counts, DateRange range, String via) {}
