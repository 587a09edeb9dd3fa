package skyline.internal.output;

import java.nio.file.Path;
import java.util.List;

/**
 * A target as it was written.
 *
 * @param name as the user gave it, which for numbered frames is their pattern
 * @param notes sentences for the summary
 */
public record Written(Format format, List<Path> files, Path name, long bytes, List<String> notes) {}
