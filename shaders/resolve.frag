// Averages a pixel's SAMPLES. For OpenGL only: WebGL has no such textures, and blits instead. Mesa's
// own blit is a program too, but one that it compiles anew in every run.

uniform sampler2DMS source;

out vec4 fragment;

void main() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < SAMPLES; i++) {
    sum += texelFetch(source, ivec2(gl_FragCoord.xy), i);
  }
  fragment = sum / float(SAMPLES);
}
