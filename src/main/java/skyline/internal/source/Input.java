package skyline.internal.source;

import skyline.internal.source.contract.Source;

/**
 * One of a query's sources.
 *
 * @param origin its path or address, which tells it from another source of the same name
 */
record Input(Source source, String origin) {}
