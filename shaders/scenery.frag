// Keeps the scenery for the frames of an animation to look up.
#include "scenery.glsl"

in vec2 local;

out vec4 fragment;

void main() {
  fragment = scenery(local, floorAt(local));
}
