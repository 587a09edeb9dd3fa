package skyline.internal.scene.city;

import skyline.internal.calendar.Amount;

/**
 * Seven rows of days along the plinth: the whole period, one of its years, or one compared part.
 *
 * @param name the year or the part; empty where the strip is the whole period
 * @param yMm its middle line
 */
public record CityStrip(String name, Amount total, double yMm) {}
