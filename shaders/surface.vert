// Places the plinth, the lettering or the columns.
#include "vertex.glsl"

out vec3 point;
flat out vec3 faceNormal;
flat out vec4 faceColor;  // with the emphasis
flat out vec3 roof;

void main() {
  point = placed();
  faceNormal = normal;
  faceColor = vec4(emphasised(), emphasis);
  roof = vec3(extent.xy, paint.a);
  gl_Position = clipFromWorld * vec4(point, 1.0);
}
