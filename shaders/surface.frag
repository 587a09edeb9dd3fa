// Lights the COLUMNS, or else the plinth and its lettering.

uniform float unitMm;      // 1 for a plinth of the default size
uniform float cellUnitMm;  // 1 for columns of the default width
uniform float pixelMm;     // what a pixel covers at the city's middle
uniform vec4 material;     // specular, shininess, metal, glow

#include "color.glsl"
#include "noise.glsl"
#include "phong.glsl"
#include "shadow.glsl"
#include "occlusion.glsl"

in vec3 point;
flat in vec3 faceNormal;
flat in vec4 faceColor;
flat in vec3 roof;

out vec4 fragment;

// Each gives addDetail(), which changes a surface and returns the light that it gives off.
#ifdef COLUMNS
#include "columns.glsl"
#else
#include "plinth.glsl"
#endif

void main() {
  Material surface = Material(faceColor.rgb, material.x, material.y, material.z, material.w);
  vec3 normal = faceNormal;
  vec3 emitted = addDetail(surface, normal);
  float keyLit = keyLight(point, faceNormal, SHADOW_BLUR_MM * unitMm);
  vec3 light = phong(surface, point, normal, keyLit, openness(point, faceNormal)) + emitted;
  fragment = vec4(encodeSrgb(toneMap(light)), 1.0);
}
