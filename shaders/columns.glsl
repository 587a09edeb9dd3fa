// A column's detail: a bright bevel, a glow towards the roof and, with WINDOWS, lit windows. All is
// measured from the roof and not from a segment, so a stack reads as one tower.

uniform vec3 columnSpan;  // half a column's width, the plinth's height, the height that is palest
uniform float edges;
uniform float paling;
uniform vec4 windows;     // a linear colour, and the share that is lit

#ifdef WINDOWS
vec3 windowLight(vec3 local, inout Material surface) {
  // A small picture gets fewer, larger windows.
  float span = 2.0 * WINDOW_SPAN * columnSpan.x;
  float bays = clamp(floor(span / pixelMm / WINDOW_LEAST_PIXELS), 1.0, WINDOW_MOST_BAYS);
  vec2 size = vec2(span / bays, WINDOW_STOREY_MM * cellUnitMm * sqrt(WINDOW_MOST_BAYS / bays));
  vec2 at = vec2(dot(local.xy, abs(faceNormal.yx)) / size.x + 0.5 * bays, -local.z / size.y - 0.25);
  vec2 cell = floor(at);
  vec2 halfPane = vec2(0.5 - WINDOW_FRAME, 0.5 * WINDOW_PANE_HEIGHT);
  vec2 pane = clamp((halfPane - abs(at - cell - 0.5)) * size / pixelMm + 0.5, 0.0, 1.0);
  float glass = pane.x * pane.y * step(0.0, min(cell.x, cell.y)) * step(cell.x + 1.0, bays);
  float chance = hash(cell + floor(roof.xy / cellUnitMm * 7.0 + faceNormal.xy * 3.0 + 0.31));
  // Panes of a pixel or so would sparkle, so they melt into an even glow.
  float sharp = smoothstep(0.4, 0.9, min(size.x, size.y) / pixelMm / WINDOW_LEAST_PIXELS);
  float lit = step(chance, windows.a) * (WINDOW_DIMMEST + WINDOW_RANGE * fract(chance * 37.0));
  float wall = (1.0 - faceNormal.z) * (1.0 + min(faceColor.a, 0.0));
  surface.color *= 1.0 - WINDOW_DARKENING * glass * wall * sharp;
  vec3 tone = fract(chance * 91.0) < WINDOW_TINTED_SHARE ? WINDOW_TINT_PALING + faceColor.rgb : windows.rgb;
  return wall * mix(windows.rgb * (WINDOW_MEAN_GLOW * windows.a), tone * (lit * glass), sharp);
}
#endif

vec3 addDetail(inout Material surface, inout vec3 normal) {
  vec3 local = point - roof;
  float height = roof.z - columnSpan.y;
  float standing = smoothstep(TILE_HEIGHT_MM, COLUMN_HEIGHT_MM, height / cellUnitMm);

  // How near each of the three planes is, but for the face's own.
  vec3 perBevel = 1.0 / max(vec3(EDGE_MM * cellUnitMm), 1.25 * fwidth(point));
  vec3 near = clamp(1.0 - vec3(columnSpan.x - abs(local.xy), -local.z) * perBevel, 0.0, 1.0);
  near *= (1.0 - abs(faceNormal)) * min(vec3(1.0), EDGE_FULL_MM * cellUnitMm * perBevel) * standing;
  float edge = min(near.x + near.y + near.z, 1.0);
  normal = normalize(faceNormal + near * vec3(sign(local.xy), 1.0));

  // Taller columns of one colour are paler at the top, so that they do not merge.
  float up = clamp(1.0 + local.z / max(height, COLUMN_RISE_MM * cellUnitMm), 0.0, 1.0);
  float altitude = (point.z - columnSpan.y) / columnSpan.z;
  vec3 color = faceColor.rgb;
  vec3 pale = vec3(brightest(color));
  surface.color = mix(color, pale, paling * altitude * altitude) * mix(COLUMN_FOOT, 1.0, up);
  surface.glow *= standing * mix(GLOW_FOOT, 1.0, up * up * up) * (GLOW_BASE + GLOW_ALTITUDE * altitude + GLOW_ROOF * faceNormal.z);

  vec3 emitted = mix(color, pale, EDGE_PALING) * (edge * edges * (EDGE_FOOT + up * up));
#ifdef WINDOWS
  emitted += windowLight(local, surface);
#endif
  return emitted + color * (0.5 * max(faceColor.a, 0.0));
}
