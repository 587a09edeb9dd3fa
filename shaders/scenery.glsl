// The page, the sky, the floor's tint and its grid: all that stays still while the city turns.
#include "noise.glsl"
#include "frame.glsl"
#include "text.glsl"

uniform mat3 floorFromPicture;  // to the floor map's -1 to 1, in homogeneous coordinates
uniform vec2 gridTurn;          // cosine and sine
uniform float gridLines;        // from the floor's centre to its rim
uniform vec2 pictureSize;
uniform vec2 cityInPicture;     // where the city's middle is seen, from -1 to 1
uniform vec3 page;
uniform vec4 sky;               // these three are sRGB colours with a strength
uniform vec4 surface;
uniform vec4 grid;
uniform float stars;

vec2 floorAt(vec2 inPicture) {
  vec3 projected = floorFromPicture * vec3(inPicture, 1.0);
  return clamp(projected.xy / max(projected.z, 1e-12), -1.5, 1.5);
}

float onGrid(vec2 onFloor) {
  vec2 at = gridLines * onFloor * mat2(gridTurn.x, gridTurn.y, -gridTurn.y, gridTurn.x);
  vec2 perPixel = fwidth(at);
  float halfWidth = max(1.0, pictureSize.y / 1100.0);
  vec2 line = clamp(halfWidth - abs(fract(at) - 0.5) / perPixel, 0.0, 1.0);
  // Lines only a few pixels apart would shimmer.
  line *= clamp(1.4 - 6.0 * halfWidth * perPixel, 0.0, 1.0);
  return max(line.x, line.y);
}

float starlight(vec2 inPicture) {
  float cellPixels = max(pictureSize.x, pictureSize.y) / 52.0;
  vec2 at = inPicture * 0.5 * pictureSize / cellPixels;
  vec2 cell = floor(at);
  float chance = hash(cell);
  vec2 offset = (at - cell - 0.15 - 0.7 * fract(chance * vec2(61.0, 431.0))) * cellPixels;
  float radius = max(1.1, cellPixels / 22.0);
  float magnitude = max(0.0, 3.0 * chance - 2.0);
  return max(0.0, 1.0 - dot(offset, offset) / (radius * radius)) * magnitude * magnitude;
}

// A colour, and how much of the grid lies over it.
vec4 scenery(vec2 inPicture, vec2 onFloor) {
  vec2 fromHaze = (inPicture - cityInPicture - vec2(0.0, HAZE_LIFT)) / vec2(HAZE_WIDTH, HAZE_HEIGHT);
  float haze = max(0.0, 1.0 - dot(fromHaze, fromHaze));
  vec3 color = mix(page, sky.rgb, sky.a * haze * haze);
  float nearness = max(1e-4, 1.0 - dot(onFloor, onFloor));
  float clear = awayFromText(inPicture);
#ifdef STARS
  color += starlight(inPicture) * stars * clear * clamp(1.0 - 3.0 * nearness, 0.0, 1.0) * clamp(2.0 * inPicture.y, 0.0, 1.0);
#endif
  color = mix(color, surface.rgb, surface.a * pow(nearness, FLOOR_FALLOFF));
  return vec4(color, onGrid(onFloor) * grid.a * clear * pow(nearness, GRID_FALLOFF));
}
