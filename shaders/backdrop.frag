// Puts the picture together: the scenery, the shade, the reflection, the city and its bloom.
#include "scenery.glsl"

in vec2 local;

uniform sampler2D city;
uniform sampler2D floorMap;
uniform sampler2D mirrorImage;
uniform sampler2D bloomImage;

uniform float reflection;
uniform float bloom;

out vec4 fragment;

void main() {
  vec2 inPicture = tile.xy + local * tile.zw;
  vec2 uv = inPicture * 0.5 + 0.5;
  vec2 onFloor = floorAt(inPicture);
  vec4 ground = texture(floorMap, onFloor * 0.5 + 0.5) * awayFromText(inPicture);
  vec4 front = texelFetch(city, ivec2(gl_FragCoord.xy), 0);
  float inside = awayFromBorder(inPicture);

#ifdef TRANSPARENT
  fragment = front + ground * (inside * (1.0 - front.a));
#else
vec4 behind = scenery(inPicture, onFloor);
  vec3 color = behind.rgb * (1.0 - ground.a) + ground.rgb;
  float lines = behind.a;
#ifdef MIRROR
  vec4 image = texture(mirrorImage, uv);
  lines *= max(0.0, 1.0 - 7.0 * image.a);
  color = color * (1.0 - reflection * image.a) + reflection * image.rgb;
#endif
  color = mix(page, mix(color, grid.rgb, lines), inside);
  color = color * (1.0 - front.a) + front.rgb;
#ifdef BLOOM
  vec3 glow = texture(bloomImage, uv).rgb * (bloom * min(1.0, 3.0 * inside) * mix(1.0, BLOOM_OVER_CITY, front.a));
  color += glow * (1.0 - color);
#endif
  fragment = vec4(color, 1.0);
#endif
}
