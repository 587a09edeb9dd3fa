// The city's image in the floor, which fades with depth and before it reaches any text.
#include "text.glsl"

flat in vec3 color;
in float depth;

uniform vec2 targetSize;

out vec4 fragment;

void main() {
  fragment = vec4(color, 1.0) * (exp(-depth) * awayFromText(2.0 * gl_FragCoord.xy / targetSize - 1.0));
}
