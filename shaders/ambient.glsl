// The light that falls from the sky and bounces off the floor.

uniform vec3 ambientAbove;
uniform vec3 ambientBelow;

vec3 ambient(vec3 normal) {
  return mix(ambientBelow, ambientAbove, 0.5 + 0.5 * normal.z);
}
