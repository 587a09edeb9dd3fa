package skyline.internal.lettering;

import skyline.internal.geometry.Outline;

/** Text on the baseline y = 0 from x = 0 to {@code width}, with capitals 1 tall. */
public record Line(Outline outline, double width) {}
