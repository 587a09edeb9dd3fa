package skyline.internal.layout;

/** Whether lettering stands out of the plinth or is cut into it. */
public enum Relief {
  RAISED,
  ENGRAVED
}
