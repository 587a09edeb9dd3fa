package skyline.internal.source.git;

import java.time.LocalDate;

/**
 * How one repository's commits of one {@link Change} count.
 *
 * @param person the author, or the co-author who was asked for
 * @param commits how many there are, copies included
 * @param distinct the most of them on one line of history, where none is another's copy
 */
record Credit(LocalDate day, Identity person, int commits, int distinct) {}
