// Places the plinth, the lettering or the columns.
#define VARYING out
#include "varyings.glsl"
#include "vertex.glsl"
#include "phong.glsl"
#include "shadow.glsl"

uniform float unitMm;        // 1 for a plinth of the default size
uniform float cellUnitMm;    // 1 for columns of the default width
uniform vec4 heightMapSpan;  // 1 / length, 1 / depth, the plinth's height, the height at 1
uniform vec3 columnSpan;     // half a column's width, the plinth's height, the height that is palest

void main() {
  point = placed();
  faceNormal = normal;
  faceColor = vec4(emphasised(), emphasis);
  gl_Position = clipFromWorld * vec4(point, 1.0);

  ShadowSpot blur = shadowSpot(point, normal, SHADOW_BLUR_MM * unitMm);
  shadowCentre = blur.centre;
  shadowAcross = blur.across;
  shadowAlong = blur.along;

  vec2 beside = point.xy + normal.xy * (OCCLUSION_REACH_MM * cellUnitMm);
  inHeightMap = vec3(beside * heightMapSpan.xy + 0.5, (point.z - heightMapSpan.z) / heightMapSpan.w);
  halfOpen = vec2(OCCLUSION_NEAR_MM, OCCLUSION_FAR_MM) * (cellUnitMm / heightMapSpan.w);

#ifdef COLUMNS
  float height = (paint.a - columnSpan.y) / cellUnitMm;
  fromRoof = (point - vec3(extent.xy, paint.a)) / cellUnitMm;
  rise = vec2(1.0 + fromRoof.z / max(height, COLUMN_RISE_MM), (point.z - columnSpan.y) / columnSpan.z);
  vec2 seed = floor(extent.xy / cellUnitMm * 7.0 + normal.xy * 3.0 + 0.31);
  column = vec4(columnSpan.x / cellUnitMm, smoothstep(TILE_HEIGHT_MM, COLUMN_HEIGHT_MM, height), seed);
#endif

#ifdef VERTEX_LIGHTS
  Lit lit = phong(point, normal);
  keyDiffuse = lit.keyDiffuse;
  keySpecular = lit.keySpecular;
  otherDiffuse = lit.otherDiffuse;
  otherSpecular = lit.otherSpecular;
#endif
}
