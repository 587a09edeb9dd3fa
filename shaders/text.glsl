// Where the picture has text, behind which nothing should compete with it.

#if TEXT_AREAS > 0
uniform vec4 textAreas[TEXT_AREAS];  // each one's centre and half its size, from -1 to 1
uniform vec2 textFeather;
#endif

// 0 behind text, and 1 well away from it.
float awayFromText(vec2 inPicture) {
  float nearest = 1.0;
#if TEXT_AREAS > 0
  for (int i = 0; i < TEXT_AREAS; i++) {
    vec2 outside = max(abs(inPicture - textAreas[i].xy) - textAreas[i].zw, 0.0) / textFeather;
    nearest = min(nearest, dot(outside, outside));
  }
#endif
  return nearest * (2.0 - nearest);
}
