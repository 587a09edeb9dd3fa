package skyline.internal.layout;

/** How a day's count becomes its column's height. */
public enum Scale {
  AUTO,
  LINEAR,
  SQRT,
  LOG
}
