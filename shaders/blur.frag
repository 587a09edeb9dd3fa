// One pass of a blur.
#include "blur.glsl"

in vec2 local;

uniform float onlyBright;  // 1 keeps only what glows

out vec4 fragment;

void main() {
  vec4 color = blurred(local * 0.5 + 0.5);
  // Vivid colours count for more than white, or lettering would outshine the city.
  float vivid = max(color.r, max(color.g, color.b)) - BLOOM_WHITE * min(color.r, min(color.g, color.b));
  fragment = color * mix(1.0, smoothstep(BLOOM_FROM, BLOOM_FULL, vivid), onlyBright);
}
