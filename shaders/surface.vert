// Places the plinth, the lettering and the columns, which alone have attributes 2 and 3.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec3 roof;

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;
uniform mat3 normalMatrix;

out vec3 point;
flat out vec3 faceNormal;
flat out vec3 columnColor;
flat out vec3 columnRoof;

void main() {
  vec4 world = worldFromModel * vec4(position, 1.0);
  point = world.xyz;
  faceNormal = normalize(normalMatrix * normal);
  columnColor = color;
  columnRoof = roof;
  gl_Position = clipFromWorld * world;
}
