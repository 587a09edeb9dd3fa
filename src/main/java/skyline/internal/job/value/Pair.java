package skyline.internal.job.value;

/** Two numbers, as in "30,-1". */
public record Pair(double first, double second) {}
