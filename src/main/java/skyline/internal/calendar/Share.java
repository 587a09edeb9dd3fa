package skyline.internal.calendar;

/** How much of one day's amount belongs to one part. */
public record Share(String part, Amount count) {}
