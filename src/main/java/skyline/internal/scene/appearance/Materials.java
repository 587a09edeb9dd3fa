package skyline.internal.scene.appearance;

/**
 * What the city is made of.
 *
 * @param columns how every column answers light; its colour is that of an idle day's tile
 */
public record Materials(Material plinth, Material lettering, Material columns) {}
