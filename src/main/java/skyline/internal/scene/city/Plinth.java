package skyline.internal.scene.city;

/** A frustum centred on the origin, standing on Z = 0. Length runs along X and depth along Y. */
public record Plinth(
    double footLengthMm,
    double footDepthMm,
    double topLengthMm,
    double topDepthMm,
    double heightMm) {}
