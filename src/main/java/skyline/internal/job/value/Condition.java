package skyline.internal.job.value;

/** One value that a key may have for something to be counted, as typed. */
public record Condition(String key, String value) {}
