// A column's detail: a bright bevel, a glow towards the roof and, with WINDOWS, lit windows. All is
// measured from the roof and not from a segment, so a stack reads as one tower.

uniform float edges;
uniform float paling;
uniform vec4 windows;  // a linear colour, and the share that is lit

void addWindows(inout Detail surface) {
  // A small picture gets fewer, larger windows.
  float pixels = cellUnitMm / pixelMm;
  float span = 2.0 * WINDOW_SPAN * column.x;
  float bays = clamp(floor(span * pixels / WINDOW_LEAST_PIXELS), 1.0, WINDOW_MOST_BAYS);
  vec2 size = vec2(span / bays, WINDOW_STOREY_MM * sqrt(WINDOW_MOST_BAYS / bays));
  vec2 at = vec2(dot(fromRoof.xy, abs(faceNormal.yx)), -fromRoof.z) / size + vec2(0.5 * bays, -0.25);
  vec2 cell = floor(at);
  vec2 halfPane = vec2(0.5 - WINDOW_FRAME, 0.5 * WINDOW_PANE_HEIGHT);
  vec2 pane = clamp((halfPane - abs(at - cell - 0.5)) * size * pixels + 0.5, 0.0, 1.0);
  float glass = pane.x * pane.y * step(0.0, min(cell.x, cell.y)) * step(cell.x + 1.0, bays);
  // A whole storey is lit or dark: single panes would read as noise.
  float chance = hash(vec2(0.0, cell.y) + column.zw);
  // Panes of a pixel or so would sparkle, so they melt into an even glow.
  float sharp = smoothstep(0.4, 0.9, min(size.x, size.y) * pixels / WINDOW_LEAST_PIXELS);
  float lit = step(chance, windows.a) * (WINDOW_DIMMEST + WINDOW_RANGE * fract(chance * 37.0));
  // Only towers have them, so that the low city stays calm.
  float wall = step(WINDOW_LOWEST, rise.y) * (1.0 - faceNormal.z) * (1.0 + min(faceColor.a, 0.0));
  vec3 tone = fract(chance * 91.0) < WINDOW_TINTED_SHARE ? WINDOW_TINT_PALING + faceColor.rgb : windows.rgb;
  surface.color *= 1.0 - WINDOW_DARKENING * glass * wall * sharp;
  surface.emitted += wall * mix(windows.rgb * (WINDOW_MEAN_GLOW * windows.a), tone * (lit * glass), sharp);
}

Detail detail() {
  float standing = column.y;
  // How near each of the three planes is, but for the face's own.
  vec3 perBevel = 1.0 / max(vec3(EDGE_MM), 1.25 * fwidth(fromRoof));
  vec3 near = clamp(1.0 - vec3(column.x - abs(fromRoof.xy), -fromRoof.z) * perBevel, 0.0, 1.0);
  near *= (1.0 - abs(faceNormal)) * min(vec3(1.0), EDGE_FULL_MM * perBevel) * standing;
  float edge = min(near.x + near.y + near.z, 1.0);

  // Taller columns of one colour are paler at the top, so that they do not merge.
  float up = clamp(rise.x, 0.0, 1.0);
  float altitude = rise.y;
  vec3 color = faceColor.rgb;
  vec3 pale = vec3(brightest(color));
  Detail surface;
  surface.color = mix(color, pale, paling * altitude * altitude) * mix(COLUMN_FOOT, 1.0, up);
  surface.normal = normalize(faceNormal + near * vec3(sign(fromRoof.xy), 1.0));
  surface.glow = standing * mix(GLOW_FOOT, 1.0, up * up * up) * (GLOW_BASE + GLOW_ALTITUDE * altitude + GLOW_ROOF * faceNormal.z);
  surface.emitted = mix(color, pale, EDGE_PALING) * (edge * edges * (EDGE_FOOT + up * up)) + color * (0.5 * max(faceColor.a, 0.0));
#ifdef WINDOWS
  addWindows(surface);
#endif
  return surface;
}
