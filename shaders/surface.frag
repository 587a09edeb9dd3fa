// Lights one of COLUMNS, PLINTH or LETTERING; with MIRRORED, its fading image in the floor.
#include "color.glsl"
#include "noise.glsl"
#include "phong.glsl"
#include "shadow.glsl"
#include "occlusion.glsl"

in vec3 point;
flat in vec3 faceNormal;
flat in vec3 columnColor;
flat in vec3 columnRoof;

uniform Material material;
uniform float pixelMm;
uniform float mirrorDepthMm;

out vec4 fragment;

// Each of these gives dress(), which adds a surface's detail and returns the light it gives off.
#if defined(COLUMNS)
#include "columns.glsl"
#elif defined(PLINTH)
#include "plinth.glsl"
#else
vec3 dress(inout Material surface, inout vec3 normal) {
  // Darker flanks set raised letters off from their faces.
  float onSlope = step(0.1, normal.z) * step(abs(normal.x), 0.02) * step(0.0, normal.y * point.y);
  surface.color *= mix(0.3, 1.0, max(onSlope, step(0.999, normal.z)));
  return vec3(0.0);
}
#endif

void main() {
  Material surface = material;
  vec3 normal = faceNormal;
  vec3 emitted = dress(surface, normal);
#ifdef MIRRORED
  float keyLit = 0.8;
  float open = 0.9;
  float opacity = exp(-point.z / mirrorDepthMm);
#else
  float keyLit = keyLight(point, faceNormal, 0.42 * unitMm);
  float open = openness(point, faceNormal);
  float opacity = 1.0;
#endif
  vec3 light = phong(surface, point, normal, keyLit, open) + emitted;
  fragment = vec4(encodeSrgb(toneMap(light)), 1.0) * opacity;
}
