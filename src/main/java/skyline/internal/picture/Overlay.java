package skyline.internal.picture;

/** What is written over a picture. */
public enum Overlay {
  /** Nothing at all, for a page that has its own text. */
  BARE,
  /** Only the legend, where there are parts. */
  NONE,
  STATS,
  CARD,
  /** A card for paper. */
  POSTER;

  public boolean isCard() {
    return this == CARD || this == POSTER;
  }
}
