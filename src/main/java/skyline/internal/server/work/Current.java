package skyline.internal.server.work;

import java.time.Duration;

/** A reading, and for how long a reply made of it may be kept. */
public record Current(Reading reading, Duration life) {}
