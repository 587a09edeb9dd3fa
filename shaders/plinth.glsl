// The plinth's detail: rounded edges, a line of light around its top, and what it is made of.
// Lettering has none of these, and darker flanks.

uniform vec3 plinthTop;    // half its length, half its depth, its height
uniform vec4 plinthSlopes; // the normals of its end (x, z) and of its side (y, z)
uniform vec4 grain;        // a linear colour and a strength
uniform vec4 trim;
uniform float grainDetail; // under 1, fine grain fades sooner
uniform float lettering;   // 1 for lettering, 0 for the plinth

// Noise of that size, which fades to its mean before it would sparkle.
float fine(vec2 at, vec2 sizeMm) {
#ifdef FINE_GRAIN
  float seen = smoothstep(0.6, 1.8, grainDetail * min(sizeMm.x, sizeMm.y) * unitMm / pixelMm);
  return mix(0.5, noise(at / sizeMm), seen);
#else
  return 0.5;
#endif
}

// How much of the grain's colour shows at a place on the unfolded surface.
float pattern(vec2 at) {
#if defined(BRUSHED)
  return 0.55 * fine(at, vec2(34.0, 0.17)) + 0.45 * fine(at + 50.0, vec2(60.0, 0.6));
#elif defined(GRANITE)
  vec2 turned = at * mat2(0.8, 0.6, -0.6, 0.8);
  float flecks = fine(at, vec2(0.23)) * fine(turned, vec2(0.41));
  return smoothstep(0.15, 0.9, flecks) + 0.12 * noise(turned / 7.0);
#elif defined(MARBLE)
  vec2 turned = at * mat2(0.86, 0.5, -0.5, 0.86);
  float cloud = noise(turned / vec2(19.0, 8.0));
  float wander = 0.8 * cloud + 0.22 * noise(turned / vec2(5.0, 2.4)) + 0.05 * noise(at / 0.9);
  float ridge = abs(fract(turned.y / 6.5 + wander) - 0.5);
  float veinWidth = max(0.028, 0.2 * pixelMm / unitMm);
  float vein = (1.0 - smoothstep(0.0, veinWidth, ridge)) * 0.028 / veinWidth;
  return (0.6 * vein + 0.4 * (1.0 - smoothstep(0.0, 0.36, ridge))) * (0.1 + cloud * cloud);
#elif defined(WOOD)
  float rings = fract(at.y / 2.6 + 3.2 * noise(at / vec2(52.0, 9.0)) + 0.3 * noise(at / vec2(9.0, 2.0)));
  return 0.55 * rings * (1.0 - smoothstep(0.75, 1.0, rings)) + 0.45 * fine(at, vec2(5.0, 0.2));
#else
  return 0.0;
#endif
}

Detail detail() {
  Detail surface = Detail(faceColor.rgb, faceNormal, 1.0, vec3(0.0));
  vec3 fromCorner = vec3(abs(point.xy), point.z) - plinthTop;
  vec3 inside = -vec3(dot(fromCorner.xz, plinthSlopes.xy), dot(fromCorner.yz, plinthSlopes.zw), fromCorner.z);
  vec3 near = clamp(1.0 - inside / (PLINTH_ROUNDING_MM * unitMm), 0.0, 1.0);
  vec3 rounded = vec3(near.xy * plinthSlopes.xz * sign(point.xy), near.z + dot(near.xy, plinthSlopes.yw));
  surface.normal = normalize(0.05 * faceNormal + rounded * (1.0 - lettering));

  bool facesOut = faceNormal.z > 0.999 || (faceNormal.z > 0.1 && abs(faceNormal.x) < 0.02 && faceNormal.y * point.y >= 0.0);
  surface.color *= facesOut ? 1.0 : mix(1.0, LETTER_FLANK, lettering);

  vec2 unfolded = abs(faceNormal.x) > 0.5 ? vec2(point.y, inside.z) : vec2(point.x, point.y + sign(point.y) * inside.z);
  surface.color = mix(surface.color, grain.rgb, grain.a * pattern(unfolded / unitMm));

  float fromRim = abs(inside.z + min(inside.x, inside.y));
  float lineMm = TRIM_MM * unitMm;
  float line = clamp((max(lineMm, pixelMm) - fromRim) / pixelMm + 0.5, 0.0, 1.0) * min(1.0, lineMm / pixelMm);
  float spill = TRIM_SPILL * exp(-fromRim / (TRIM_SPILL_MM * unitMm));
  surface.color *= 1.0 - line * trim.a;
  surface.emitted = trim.rgb * trim.a * (TRIM_GLOW * line + spill);
  return surface;
}
