// Keeps the scenery for the frames of an animation to look up.
#include "scenery.glsl"

in vec2 local;

out vec4 fragment;

void main() {
  vec4 behind = scenery(local, floorAt(local));
  fragment = vec4(mix(page, mix(behind.rgb, grid.rgb, behind.a), awayFromBorder(local)), 1.0);
}
