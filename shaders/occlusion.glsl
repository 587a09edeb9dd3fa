// Ambient occlusion, from blurred maps of the city's height.

uniform sampler2D heightMap;  // red is blurred a little, green a lot
uniform vec4 heightMapSpan;   // 1 / length, 1 / depth, the plinth's height, the height at 1

// The share of the sky that a point sees.
float openness(vec3 point, vec3 normal) {
  vec2 beside = point.xy + normal.xy * (OCCLUSION_REACH_MM * cellUnitMm);
  vec2 roofs = texture(heightMap, beside * heightMapSpan.xy + 0.5).rg * heightMapSpan.w;
  vec2 depth = max(roofs - max(point.z - heightMapSpan.z, 0.0), 0.0);
  vec2 open = 1.0 - OCCLUSION_STRENGTH * depth / (depth + vec2(OCCLUSION_NEAR_MM, OCCLUSION_FAR_MM) * cellUnitMm);
  return open.x * open.y;
}
