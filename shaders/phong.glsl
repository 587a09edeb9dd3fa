// Ambient, diffuse and specular light on a surface, in linear space.
#include "lights.glsl"

struct Material {
  vec3 color;
  float specular;
  float shininess;
  float metal;
  float glow;
};

uniform vec3 ambientAbove;
uniform vec3 ambientBelow;
uniform vec4 eye;  // a position with w = 1, or a direction with w = 0
uniform float unitMm;  // 1 at the default size

#ifdef METAL
// The soft boxes of a studio, as a mirror shows them. Flat faces would each show one flat colour,
// so the view also drifts with the place, as if they were slightly curved.
float studio(vec3 ray, vec3 point) {
  float sweep = dot(ray, vec3(3.4, 1.7, 2.2)) + dot(point, vec3(0.085, 0.05, -0.2)) / unitMm;
  float box = 0.5 + 0.5 * sin(sweep + 0.9);
  float strip = 0.5 + 0.5 * sin(2.7 * sweep);
  return (0.14 + box * box * (0.55 + 1.5 * strip * strip * strip)) * (1.0 + 0.45 * ray.z);
}
#endif

// keyLit is the share of the first light that arrives; open, the share of the sky.
vec3 phong(Material material, vec3 point, vec3 normal, float keyLit, float open) {
  vec3 toEye = normalize(eye.xyz - point * eye.w);
  vec3 mirrored = reflect(-toEye, normal);
  vec3 diffuse = mix(ambientBelow, ambientAbove, 0.5 + 0.5 * normal.z) * open;
  vec3 specular = vec3(0.0);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    vec3 toLight;
    vec3 light = incoming(i, point, toLight) * (i == 0 ? keyLit : open);
    float facing = max(dot(normal, toLight), 0.0);
    diffuse += light * facing;
    float highlight = pow(max(dot(mirrored, toLight), 1e-4), material.shininess);
    specular += light * (highlight * min(8.0 * facing, 1.0));
  }
#ifdef METAL
  float shine = studio(mirrored, point) * open * (0.6 + 0.4 * keyLit);
  // In its dark parts a metal mirrors itself, which deepens its colour.
  vec3 deep = material.color / max(max(material.color.r, material.color.g), max(material.color.b, 1e-3));
  diffuse = mix(diffuse, (0.22 * diffuse + shine) * mix(sqrt(deep), vec3(1.0), min(shine, 1.0)), material.metal);
  specular *= mix(vec3(1.0), material.color, material.metal);
#endif
  return material.color * (diffuse + material.glow) + material.specular * specular;
}
