// Turns the columns over in the floor, as if they stood on it: under an image of the plinth, theirs
// would float apart. It is dim and blurred, so flat light is enough.
#include "vertex.glsl"
#include "color.glsl"
#include "ambient.glsl"

uniform vec3 keyDirection;
uniform vec3 keyColor;
uniform float glow;
uniform float groundMm;
uniform float mirrorDepthMm;

flat out vec3 color;
out float depth;

void main() {
  vec3 point = placed() - vec3(0.0, 0.0, groundMm);
  vec3 light = ambient(normal) + keyColor * (MIRROR_KEY * max(dot(normal, keyDirection), 0.0)) + MIRROR_GLOW * glow;
  color = encodeSrgb(min(emphasised() * light, 1.0));
  depth = point.z / mirrorDepthMm;
  gl_Position = clipFromWorld * vec4(point.xy, -point.z, 1.0);
}
