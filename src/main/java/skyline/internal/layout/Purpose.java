package skyline.internal.layout;

/** What a city is for. Pictures get gaps and month marks; prints get fused columns and warnings. */
public enum Purpose {
  PICTURE,
  PRINT
}
