package skyline.internal.scene.city;

import skyline.internal.scene.appearance.NamedMaterial;

/** A stretch of a column in one material, measured from the plinth's top. */
public record Segment(double bottomMm, double topMm, NamedMaterial material) {}
