// What moves on the floor in an animation: its shade and the city's blurred image, premultiplied.
// Both are soft, so they are drawn small.
#include "scenery.glsl"
#include "blur.glsl"

in vec2 local;

uniform sampler2D floorMap;
uniform float reflection;

out vec4 fragment;

void main() {
  vec4 ground = texture(floorMap, floorAt(local) * 0.5 + 0.5) * awayFromText(local);
#ifdef MIRROR
  vec4 image = blurred(local * 0.5 + 0.5) * reflection;
  ground = ground * (1.0 - image.a) + image;
#endif
  fragment = ground * awayFromBorder(local);
}
