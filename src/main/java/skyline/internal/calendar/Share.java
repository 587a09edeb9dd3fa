package skyline.internal.calendar;

/** How much of one day's count belongs to one part. */
public record Share(String part, int count) {}
