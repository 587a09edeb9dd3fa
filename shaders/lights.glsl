// Directional, point and spot lights.

struct Light {
  vec4 place;     // a position with w = 1, or the direction towards the light with w = 0
  vec3 color;     // linear, times the intensity
  float falloff;  // 1 / range squared
  vec3 axis;      // where a spot light points
  vec2 cone;      // cosines of the angles at which its light ends and is full
};

// Constant kinds let the compiler drop what a light does not need.
const int DIRECTIONAL = 0, POINT = 1, SPOT = 2;
const int KINDS[LIGHT_COUNT] = int[](LIGHT_KINDS);

uniform Light lights[LIGHT_COUNT];

// The light that reaches a point, and the direction from which it comes.
vec3 incoming(int index, vec3 point, out vec3 toLight) {
  Light light = lights[index];
  if (KINDS[index] == DIRECTIONAL) {
    toLight = light.place.xyz;
    return light.color;
  }
  vec3 way = light.place.xyz - point;
  float squared = dot(way, way);
  toLight = way * inversesqrt(squared);
  float inCone = KINDS[index] == SPOT ? smoothstep(light.cone.x, light.cone.y, dot(-toLight, light.axis)) : 1.0;
  return light.color * (inCone / (1.0 + light.falloff * squared));
}
