package skyline.internal.source.date;

import skyline.internal.job.value.ReadAs;

/** How to take a date that is all numbers and does not begin with a four-digit year. */
enum DateOrder {
  DAY_FIRST(ReadAs.DMY),
  MONTH_FIRST(ReadAs.MDY),
  YEAR_FIRST(ReadAs.YMD);

  final ReadAs answer;

  DateOrder(ReadAs answer) {
    this.answer = answer;
  }
}
