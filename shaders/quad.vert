// Covers a rectangle of the target.

layout(location = 0) in vec2 corner;

uniform vec4 rectangle;  // its centre and half its size, from -1 to 1

out vec2 local;  // -1 to 1 across the rectangle

void main() {
  local = corner;
  gl_Position = vec4(rectangle.xy + corner * rectangle.zw, 0.0, 1.0);
}
