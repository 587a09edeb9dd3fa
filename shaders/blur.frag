// One pass of a blur: four samples around the pixel. With BRIGHT, keeps only what glows.

in vec2 local;

uniform sampler2D source;
uniform vec2 spread;
uniform sampler2D core;  // a sharper copy, which gives a glow a bright middle

out vec4 fragment;

vec4 sampleAt(vec2 offset) {
  vec4 color = texture(source, local * 0.5 + 0.5 + offset * spread);
#ifdef BRIGHT
  // Vivid colours count for more than white, or lettering would outshine the city.
  float brightest = max(color.r, max(color.g, color.b));
  color *= smoothstep(0.36, 0.9, brightest - 0.36 * min(color.r, min(color.g, color.b)));
#endif
  return color;
}

void main() {
  fragment = 0.25 * (sampleAt(vec2(-1, -1)) + sampleAt(vec2(1, -1)) + sampleAt(vec2(-1, 1)) + sampleAt(vec2(1, 1)));
#ifdef CORE
  fragment = mix(fragment, texture(core, local * 0.5 + 0.5), 0.42);
#endif
}
