// From linear light to what the screen shows.

float brightest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Leaves all below the knee alone, so a theme's colours stay true. Brighter light is squeezed
// under 1 and pales, keeping its hue.
vec3 toneMap(vec3 light) {
  float peak = max(brightest(light), TONE_KNEE);
  float squeezed = 1.0 - (1.0 - TONE_KNEE) * (1.0 - TONE_KNEE) / (peak + 1.0 - 2.0 * TONE_KNEE);
  float excess = TONE_PALING * (peak - squeezed);
  return mix(light * (squeezed / peak), vec3(squeezed), excess / (1.0 + excess));
}

// Within a tenth of a level of the standard's power curve, and far cheaper on a processor.
vec3 encodeSrgb(vec3 c) {
  vec3 root = sqrt(c);
  vec3 curve = 0.828422 * root + 0.301494 * sqrt(root) - 0.052489 * c - 0.077427;
  return max(curve, min(12.92 * c, 0.04045));
}
