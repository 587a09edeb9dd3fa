// Lights the COLUMNS, or else the plinth and its lettering.
#define VARYING in
#include "varyings.glsl"
#include "color.glsl"
#include "noise.glsl"
#include "phong.glsl"
#include "shadow.glsl"

uniform float unitMm;
uniform float cellUnitMm;
uniform float pixelMm;        // what a pixel covers at the city's middle
uniform sampler2D heightMap;  // the roofs: red is blurred a little, green a lot

out vec4 fragment;

struct Detail {
  vec3 color;
  vec3 normal;
  float glow;  // as a share of the material's
  vec3 emitted;
};

#ifdef COLUMNS
#include "columns.glsl"
#else
#include "plinth.glsl"
#endif

// Ambient occlusion: the share of the sky that the point sees.
float openness() {
  vec2 depth = max(texture(heightMap, inHeightMap.xy).rg - max(inHeightMap.z, 0.0), 0.0);
  vec2 open = 1.0 - OCCLUSION_STRENGTH * depth / (depth + halfOpen);
  return open.x * open.y;
}

// Soft boxes, as a mirror shows them. Flat faces would each show one flat colour, so the view also
// drifts with the place, as if they were slightly curved.
float environment(vec3 ray) {
  float sweep = dot(ray, vec3(METAL_RAY_X, METAL_RAY_Y, METAL_RAY_Z))
      + dot(point, vec3(METAL_DRIFT_X, METAL_DRIFT_Y, METAL_DRIFT_Z)) / unitMm;
  float box = 0.5 + 0.5 * sin(sweep + METAL_BOX_PHASE);
  float strip = 0.5 + 0.5 * sin(METAL_STRIP_RATE * sweep);
  return (METAL_DARK + box * box * (METAL_BOX + METAL_STRIP * strip * strip * strip)) * (1.0 + METAL_SKY * ray.z);
}

void main() {
  Detail surface = detail();
#ifdef VERTEX_LIGHTS
  Lit lit = Lit(keyDiffuse, keySpecular, otherDiffuse, otherSpecular);
#else
  Lit lit = phong(point, surface.normal);
#endif
  float keyLit = keyLight(ShadowSpot(shadowCentre, shadowAcross, shadowAlong));
  float open = openness();
  vec3 diffuse = lit.keyDiffuse * keyLit + lit.otherDiffuse * open;
  vec3 specular = lit.keySpecular * keyLit + lit.otherSpecular * open;
#ifdef METAL
  float shine = environment(mirroredSight(point, surface.normal)) * open * mix(METAL_IN_SHADOW, 1.0, keyLit);
  // In its dark parts a metal mirrors itself, which deepens its colour.
  vec3 deep = sqrt(surface.color / max(brightest(surface.color), 1e-3));
  diffuse = mix(diffuse, (METAL_DIFFUSE * diffuse + shine) * mix(deep, vec3(1.0), min(shine, 1.0)), material.z);
  specular *= mix(vec3(1.0), surface.color, material.z);
#endif
  vec3 light = surface.color * (diffuse + material.w * surface.glow) + specular + surface.emitted;
  // At an edge, a pixel's middle may lie outside the face, where light runs on below zero.
  fragment = vec4(encodeSrgb(toneMap(max(light, 0.0))), 1.0);
}
