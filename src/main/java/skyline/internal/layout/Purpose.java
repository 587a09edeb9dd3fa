package skyline.internal.layout;

/** What a city is for. */
public enum Purpose {
  /** Gaps and month marks, and colours that may follow the date from day to day. */
  PICTURE,
  /** As a picture, with few enough materials to edit by hand. */
  MODEL,
  /** Fused columns of one material each, and nothing too fine to print. */
  PRINT
}
