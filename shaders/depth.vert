// Places the city for the shadow map.
#include "vertex.glsl"

void main() {
  gl_Position = clipFromWorld * vec4(placed(), 1.0);
}
