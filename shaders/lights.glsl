// Directional, point and spot lights, all by one formula.

struct Light {
  vec4 place;     // a position with w = 1, or the direction towards the light with w = 0
  vec3 color;     // linear, times the intensity
  float falloff;  // 1 / range squared; 0 for a directional light
  vec3 axis;      // where a spot light points
  vec2 cone;      // cosines of the angles at which its light ends and is full
};

uniform Light lights[LIGHT_COUNT];

// The light that reaches a point, and the direction from which it comes.
vec3 incoming(Light light, vec3 point, out vec3 toLight) {
  vec3 way = light.place.xyz - point * light.place.w;
  float squared = dot(way, way);
  toLight = way * inversesqrt(squared);
  float inCone = smoothstep(light.cone.x, light.cone.y, dot(-toLight, light.axis));
  return light.color * (inCone / (1.0 + light.falloff * squared));
}
