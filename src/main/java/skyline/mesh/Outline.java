package skyline.mesh;

import java.util.List;

/**
 * A flat shape, x to the right and y up. Each ring is x0, y0, x1, y1 and so on, without repeating
 * its first point. Outer rings run counter-clockwise and holes clockwise.
 */
public record Outline(List<double[]> rings) {}
