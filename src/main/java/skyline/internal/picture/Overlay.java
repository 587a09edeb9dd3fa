package skyline.internal.picture;

/** What a picture says besides its legend. */
public enum Overlay {
  NONE,
  STATS,
  CARD
}
