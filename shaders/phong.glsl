// Ambient, diffuse and specular light on a surface, in linear space.
#include "ambient.glsl"
#include "lights.glsl"

uniform vec4 eye;       // a position with w = 1, or a direction with w = 0
uniform vec4 material;  // specular, shininess, metal, glow

// The key light is kept apart: a shadow dims it, while occlusion dims the others.
struct Lit {
  vec3 keyDiffuse;
  vec3 keySpecular;
  vec3 otherDiffuse;
  vec3 otherSpecular;
};

vec3 mirroredSight(vec3 point, vec3 normal) {
  return reflect(normalize(point * eye.w - eye.xyz), normal);
}

// The cosine to the power of the shininess, with a fraction in place of its logarithm.
float gleam(float cosine) {
  return exp(2.0 * material.y * (cosine - 1.0) / max(cosine + 1.0, 0.01));
}

Lit phong(vec3 point, vec3 normal) {
  vec3 mirrored = mirroredSight(point, normal);
  Lit lit = Lit(vec3(0.0), vec3(0.0), ambient(normal), vec3(0.0));
  for (int i = 0; i < LIGHT_COUNT; i++) {
    vec3 toLight;
    vec3 light = incoming(i, point, toLight);
    float facing = max(dot(normal, toLight), 0.0);
    float specular = material.x * gleam(dot(mirrored, toLight)) * min(SPECULAR_RAMP * facing, 1.0);
    if (i == 0) {
      lit.keyDiffuse = light * facing;
      lit.keySpecular = light * specular;
    } else {
      lit.otherDiffuse += light * facing;
      lit.otherSpecular += light * specular;
    }
  }
  return lit;
}
