package skyline.internal.render.shading;

import skyline.internal.scene.city.City;
import skyline.internal.scene.city.HeightGrid;

/**
 * The texture that occlusion.glsl reads, and the uniform that places it.
 *
 * @param rgba the front row first
 */
public record HeightMap(int width, int height, byte[] rgba, Uniforms uniforms) {
  public static HeightMap of(City city) {
    HeightGrid grid = new HeightGrid(city);
    double ground = city.plinth().heightMm();
    double tallest = Math.max(city.heightMm() - ground, city.pitchMm());
    double length = grid.width() * grid.texelMm();
    double depth = grid.depth() * grid.texelMm();
    Uniforms span = new Uniforms().set("heightMapSpan", 1 / length, 1 / depth, ground, tallest);
    return new HeightMap(grid.width(), grid.depth(), grid.rgba(tallest), span);
  }
}
