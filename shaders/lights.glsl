// Directional, point and spot lights.

// Constant kinds let the compiler drop what a light does not need.
const int DIRECTIONAL = 0, POINT = 1, SPOT = 2;
const int KINDS[LIGHT_COUNT] = int[](LIGHT_KINDS);

uniform vec4 lightPlace[LIGHT_COUNT];  // a position or the direction towards it, and 1 / range squared
uniform vec4 lightColor[LIGHT_COUNT];  // linear, times the intensity; the cosine at which a spot is full
uniform vec4 lightAxis[LIGHT_COUNT];   // where a spot points, and the cosine at which it ends

// The light that reaches a point, and the direction from which it comes.
vec3 incoming(int i, vec3 point, out vec3 toLight) {
  if (KINDS[i] == DIRECTIONAL) {
    toLight = lightPlace[i].xyz;
    return lightColor[i].rgb;
  }
  vec3 way = lightPlace[i].xyz - point;
  float squared = dot(way, way);
  toLight = way * inversesqrt(squared);
  float inCone = KINDS[i] == SPOT ? smoothstep(lightAxis[i].w, lightColor[i].w, dot(-toLight, lightAxis[i].xyz)) : 1.0;
  return lightColor[i].rgb * (inCone / (1.0 + lightPlace[i].w * squared));
}
