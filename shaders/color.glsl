// From linear light to what the screen shows.

// Leaves all below the knee alone, so a theme's colours stay true. Brighter light is squeezed
// under 1 and pales, keeping its hue.
vec3 toneMap(vec3 light) {
  const float KNEE = 0.8;
  float peak = max(max(light.r, light.g), max(light.b, KNEE));
  float squeezed = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
  float excess = 0.2 * (peak - squeezed);
  return mix(light * (squeezed / peak), vec3(squeezed), excess / (1.0 + excess));
}

vec3 encodeSrgb(vec3 c) {
  return mix(12.92 * c, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

// Lays a colour over a premultiplied one.
vec4 over(vec4 under, vec3 color, float strength) {
  return mix(under, vec4(color, 1.0), strength);
}
