// The light and shade on the floor, seen from above, to be laid over the page.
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
  float keyLit = keyLight(shadowSpot(point, vec3(0, 0, 1), (CAST_BLUR_MM + CAST_BLUR_GROWTH * fromFoot) * unitMm));

  vec3 pools = vec3(0.0);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    if (KINDS[i] != DIRECTIONAL) {
      vec3 toLight;
      vec3 light = incoming(i, point, toLight);
      pools += light * (max(toLight.z, 0.0) * (i == 0 ? keyLit : 1.0));
    }
  }
  pools *= POOL_STRENGTH * lampPools * fade / (1.0 + POOL_SATURATION * pools);

  float contact = CONTACT_NEAR * exp(-fromFoot / CONTACT_NEAR_MM) + CONTACT_FAR * exp(-fromFoot / CONTACT_FAR_MM);
  float thrown = CAST_SHADOW * (1.0 - keyLit) * exp(-fromFoot / CAST_SHADOW_MM);
  float shaded = shade.a * min(1.0, 3.0 * fade) * (1.0 - (1.0 - contact) * (1.0 - thrown));
  fragment = mix(vec4(pools, 0.0), vec4(shade.rgb, 1.0), shaded);
}
