// Puts the picture together: page, sky, floor, grid, reflection, the city and its bloom.
#include "color.glsl"
#include "noise.glsl"
#include "frame.glsl"

in vec2 local;

uniform sampler2D city;
uniform sampler2D floorMap;
uniform sampler2D mirrorImage;
uniform sampler2D bloomImage;
uniform mat3 floorFromPicture;  // to the floor map's -1 to 1, in homogeneous coordinates
uniform vec2 gridTurn;          // cosine and sine, times the lines from centre to rim
uniform vec2 pictureSize;
uniform vec3 page;
uniform vec4 sky;               // these three are sRGB colours with a strength
uniform vec4 surface;
uniform vec4 grid;
uniform float stars;
uniform float reflection;
uniform float bloom;

out vec4 fragment;

float gridLines(vec2 onFloor) {
  vec2 at = onFloor * mat2(gridTurn.x, gridTurn.y, -gridTurn.y, gridTurn.x);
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

void main() {
  vec2 inPicture = tile.xy + local * tile.zw;
  vec2 uv = inPicture * 0.5 + 0.5;
  vec3 projected = floorFromPicture * vec3(inPicture, 1.0);
  vec2 onFloor = clamp(projected.xy / max(projected.z, 1e-12), -1.5, 1.5);
  vec4 ground = texture(floorMap, onFloor * 0.5 + 0.5);
  vec4 front = texelFetch(city, ivec2(gl_FragCoord.xy), 0);
  float inside = awayFromBorder(inPicture);

#ifdef TRANSPARENT
  fragment = front + ground * (inside * (1.0 - front.a));
#else
  vec2 fromHaze = (inPicture - vec2(0.0, 0.12)) * vec2(0.85, 0.95);
  float haze = max(0.0, 1.0 - dot(fromHaze, fromHaze));
  vec3 color = mix(page, sky.rgb, sky.a * haze * haze);
  float nearness = max(0.0, 1.0 - dot(onFloor, onFloor));
#ifdef STARS
  color += starlight(inPicture) * stars * clamp(1.0 - 3.0 * nearness, 0.0, 1.0) * clamp(2.0 * inPicture.y, 0.0, 1.0);
#endif
  color = mix(color, surface.rgb, surface.a * nearness * nearness * nearness * nearness);
  color = color * (1.0 - ground.a) + ground.rgb;
  float lines = gridLines(onFloor) * grid.a * nearness * nearness * nearness;
#ifdef MIRROR
  vec4 image = texture(mirrorImage, uv);
  lines *= max(0.0, 1.0 - 7.0 * image.a);
  color = color * (1.0 - reflection * image.a) + reflection * image.rgb;
#endif
  color = mix(page, mix(color, grid.rgb, lines), inside);
  color = color * (1.0 - front.a) + front.rgb;
#ifdef BLOOM
  vec3 glow = texture(bloomImage, uv).rgb * (bloom * min(1.0, 3.0 * inside) * (1.0 - 0.7 * front.a));
  color += glow * (1.0 - color);
#endif
  fragment = vec4(color, 1.0);
#endif
}
