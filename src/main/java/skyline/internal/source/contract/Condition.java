package skyline.internal.source.contract;

/** One value that a key may have for something to be counted, as typed. */
public record Condition(String key, String value) {}
