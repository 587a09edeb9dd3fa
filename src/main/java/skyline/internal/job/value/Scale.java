package skyline.internal.job.value;

/** How a day's count becomes its column's height. */
public enum Scale {
  AUTO,
  LINEAR,
  SQRT,
  LOG
}
