// Four samples around a point.

uniform sampler2D source;
uniform vec2 spread;  // as a share of the source's size

vec4 blurred(vec2 uv) {
  vec2 crossed = vec2(spread.x, -spread.y);
  return 0.25 * (texture(source, uv - spread) + texture(source, uv + spread)
      + texture(source, uv - crossed) + texture(source, uv + crossed));
}
