// Lays a premultiplied bitmap over the picture.

in vec2 local;

uniform sampler2D bitmap;

out vec4 fragment;

void main() {
  fragment = texture(bitmap, local * 0.5 + 0.5);
}
