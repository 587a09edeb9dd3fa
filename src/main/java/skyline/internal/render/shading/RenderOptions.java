package skyline.internal.render.shading;

/** What a frame may cost, and how it should look. */
public record RenderOptions(Quality quality, RenderStyle style) {}
