package skyline.internal.source.git;

/**
 * What a commit has in common with its rebased and cherry-picked copies.
 *
 * @param author as written, since two clones may differ in their {@code .mailmap}
 * @param seconds the author's time
 */
record Change(Identity author, long seconds, String subject) {}
