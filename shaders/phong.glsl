// Ambient, diffuse and specular light on a surface, in linear space.
#include "ambient.glsl"
#include "lights.glsl"

struct Material {
  vec3 color;
  float specular;
  float shininess;
  float metal;
  float glow;
};

uniform vec4 eye;  // a position with w = 1, or a direction with w = 0

#ifdef METAL
// Soft boxes, as a mirror shows them. Flat faces would each show one flat colour, so the view also
// drifts with the place, as if they were slightly curved.
float environment(vec3 ray, vec3 point) {
  float sweep = dot(ray, vec3(METAL_RAY_X, METAL_RAY_Y, METAL_RAY_Z))
      + dot(point, vec3(METAL_DRIFT_X, METAL_DRIFT_Y, METAL_DRIFT_Z)) / unitMm;
  float box = 0.5 + 0.5 * sin(sweep + METAL_BOX_PHASE);
  float strip = 0.5 + 0.5 * sin(METAL_STRIP_RATE * sweep);
  return (METAL_DARK + box * box * (METAL_BOX + METAL_STRIP * strip * strip * strip)) * (1.0 + METAL_SKY * ray.z);
}
#endif

// keyLit is the share of the first light that arrives; open, the share of the sky.
vec3 phong(Material material, vec3 point, vec3 normal, float keyLit, float open) {
  vec3 mirrored = reflect(normalize(point * eye.w - eye.xyz), normal);
  vec3 diffuse = ambient(normal) * open;
  vec3 specular = vec3(0.0);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    vec3 toLight;
    vec3 light = incoming(i, point, toLight) * (i == 0 ? keyLit : open);
    float facing = max(dot(normal, toLight), 0.0);
    diffuse += light * facing;
    float gleam = pow(max(dot(mirrored, toLight), 1e-4), material.shininess);
    specular += light * (gleam * min(SPECULAR_RAMP * facing, 1.0));
  }
#ifdef METAL
  float shine = environment(mirrored, point) * open * mix(METAL_IN_SHADOW, 1.0, keyLit);
  // In its dark parts a metal mirrors itself, which deepens its colour.
  vec3 deep = sqrt(material.color / max(brightest(material.color), 1e-3));
  diffuse = mix(diffuse, (METAL_DIFFUSE * diffuse + shine) * mix(deep, vec3(1.0), min(shine, 1.0)), material.metal);
  specular *= mix(vec3(1.0), material.color, material.metal);
#endif
  return material.color * (diffuse + material.glow) + material.specular * specular;
}
