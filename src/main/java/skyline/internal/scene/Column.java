package skyline.internal.scene;

import java.time.LocalDate;

/**
 * One day, centred on (x, y) of the plinth's top. An idle day has level 0 and no height.
 *
 * @param heightMm measured from the plinth's top
 */
public record Column(
    LocalDate date, int count, int level, double xMm, double yMm, double heightMm) {}
