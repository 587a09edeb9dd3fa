// The light and shade on the floor, seen from above, to be laid over the page.
#include "color.glsl"
#include "lights.glsl"
#include "shadow.glsl"

in vec2 local;

uniform float reachMm;
uniform float unitMm;
uniform vec2 halfFoot;
uniform vec4 shade;  // an sRGB colour and a strength
uniform float lampPools;

out vec4 fragment;

void main() {
  vec3 point = vec3(local * reachMm, 0.0);
  float fromFoot = length(max(abs(point.xy) - halfFoot, 0.0)) / unitMm;
  float fade = 1.0 - smoothstep(0.1, 1.0, length(local));
  float keyLit = keyLight(point, vec3(0, 0, 1), (0.7 + 0.09 * fromFoot) * unitMm);

  vec3 pools = vec3(0.0);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    vec3 toLight;
    vec3 light = incoming(i, point, toLight) * lights[i].place.w;
    pools += light * (max(toLight.z, 0.0) * (i == 0 ? keyLit : 1.0));
  }

  fragment = vec4(pools / (1.0 + 0.5 * pools) * (0.2 * lampPools * fade), 0.0);
  float contact = 0.55 * exp(-fromFoot / 1.1) + 0.45 * exp(-fromFoot / 6.5);
  float thrown = 0.55 * (1.0 - keyLit) * exp(-fromFoot / 45.0);
  fragment = over(fragment, shade.rgb, shade.a * min(1.0, 3.0 * fade) * (1.0 - (1.0 - contact) * (1.0 - thrown)));
}
