package skyline.internal.source;

import skyline.internal.source.contract.Activity;

/**
 * What one source gave.
 *
 * @param origin as in {@link Input}
 */
record Reading(Activity activity, String origin) {}
