// One pass of a blur: four samples around the pixel.

in vec2 local;

uniform sampler2D source;
uniform vec2 spread;       // as a share of the source's size
uniform float onlyBright;  // 1 keeps only what glows

out vec4 fragment;

vec4 sampleAt(float x, float y) {
  return texture(source, local * 0.5 + 0.5 + vec2(x, y) * spread);
}

void main() {
  vec4 color = 0.25 * (sampleAt(-1.0, -1.0) + sampleAt(1.0, -1.0) + sampleAt(-1.0, 1.0) + sampleAt(1.0, 1.0));
  // Vivid colours count for more than white, or lettering would outshine the city.
  float vivid = max(color.r, max(color.g, color.b)) - BLOOM_WHITE * min(color.r, min(color.g, color.b));
  fragment = color * mix(1.0, smoothstep(BLOOM_FROM, BLOOM_FULL, vivid), onlyBright);
}
