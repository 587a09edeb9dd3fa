package skyline.internal.source.format;

/** How to take a date that is all numbers and does not begin with a four-digit year. */
enum DateOrder {
  DAY_FIRST,
  MONTH_FIRST,
  YEAR_FIRST
}
