package skyline.internal.language;

import org.jspecify.annotations.Nullable;

/**
 * One of Linguist's languages.
 *
 * @param isCode false for prose and data
 * @param color as 0xRRGGBB
 */
public record Language(String name, boolean isCode, @Nullable Integer color) {}
