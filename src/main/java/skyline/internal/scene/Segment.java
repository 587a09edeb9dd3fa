package skyline.internal.scene;

/** A stretch of a column in one material, measured from the plinth's top. */
public record Segment(double bottomMm, double topMm, NamedMaterial material) {}
