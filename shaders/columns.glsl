// A column's detail: a bright bevel, a glow towards the roof and, with WINDOWS, lit windows.

uniform vec3 columnSpan;  // half a column's width, the plinth's height, the tallest column's
uniform float edges;
uniform vec4 windows;     // a linear colour, and the share that is lit
uniform vec2 highlighted;

#ifdef WINDOWS
vec3 windowLight(vec3 local, inout Material surface) {
  // A small picture gets fewer, larger windows.
  float across = columnSpan.x > 7.0 * pixelMm ? 3.0 : 2.0;
  vec2 size = vec2(1.8 * columnSpan.x, 2.85 * unitMm) / across;
  vec2 at = vec2(dot(local.xy, abs(faceNormal.yx)) / size.x + 0.5 * across, -local.z / size.y - 0.25);
  vec2 cell = floor(at);
  vec2 pane = clamp((vec2(0.27, 0.25) - abs(at - cell - 0.5)) * size / pixelMm + 0.5, 0.0, 1.0);
  float glass = pane.x * pane.y * step(0.0, cell.y) * step(0.0, cell.x) * step(cell.x + 1.0, across);
  float chance = hash(cell + floor(columnRoof.xy / unitMm * 7.0 + faceNormal.xy * 3.0 + 0.31));
  // Panes under a pixel wide would sparkle, so they melt into an even glow.
  float sharp = smoothstep(0.9, 2.0, size.x / pixelMm);
  float lit = step(chance, windows.a) * (0.25 + 1.1 * fract(chance * 37.0));
  float wall = 1.0 - faceNormal.z;
  surface.color *= 1.0 - 0.55 * glass * wall * sharp;
  vec3 tone = mix(windows.rgb, 0.3 + columnColor, step(0.6, fract(chance * 91.0)));
  return wall * mix(windows.rgb * 0.07 * windows.a, tone * lit * glass, sharp);
}
#endif

vec3 dress(inout Material surface, inout vec3 normal) {
  vec3 local = point - columnRoof;
  float height = columnRoof.z - columnSpan.y;
  float standing = smoothstep(0.03, 0.3, height / unitMm);

  // How near each of the three planes is. The face's own counts 1, so any more is an edge.
  vec3 bevelMm = max(vec3(0.13 * unitMm), 1.25 * fwidth(point));
  vec3 near = clamp(1.0 - vec3(columnSpan.x - abs(local.xy), -local.z) / bevelMm, 0.0, 1.0);
  near *= (1.0 - abs(faceNormal)) * min(vec3(1.0), 0.16 * unitMm / bevelMm);
  float edge = min(near.x + near.y + near.z, 1.0);
  normal = normalize(faceNormal + near * vec3(sign(local.xy), 1.0) * standing);

  // Taller columns of one level are paler at the top, so that they do not merge.
  float up = clamp(1.0 + local.z / max(height, 2.0 * unitMm), 0.0, 1.0);
  float altitude = (point.z - columnSpan.y) / columnSpan.z;
  float brightest = max(columnColor.r, max(columnColor.g, columnColor.b));
  surface.color = mix(columnColor, vec3(brightest), 0.2 * altitude * altitude) * (0.62 + 0.38 * up);
  surface.glow *= standing * (0.12 + 0.88 * up * up * up) * (0.55 + 0.6 * altitude + 0.8 * faceNormal.z);

  vec3 emitted = mix(columnColor, vec3(brightest), 0.3) * (edge * edges * (0.25 + up * up) * standing);
#ifdef WINDOWS
  emitted += windowLight(local, surface);
#endif
  float chosen = step(distance(columnRoof.xy, highlighted), 0.5 * columnSpan.x);
  surface.color = mix(surface.color, vec3(1.0, 0.72, 0.2), chosen);
  return emitted + chosen * vec3(0.5, 0.33, 0.08);
}
