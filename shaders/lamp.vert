// Covers the part of the target that a lamp's glow reaches.

layout(location = 0) in vec2 corner;

uniform mat4 clipFromWorld;
uniform vec4 eye;  // a position with w = 1, or a direction with w = 0
uniform float pixelMm;
uniform vec2 targetSize;
uniform vec4 lamp;      // its place, and the radius of its glow
uniform vec3 aim;       // what it points at
uniform vec3 cityTop;   // the far corner of the box around the city

out vec2 local;   // -1 to 1 across the glow
out vec2 inTile;
flat out vec2 beamDirection;
flat out float behind;  // 1 where the city is between it and the eye, easing to 0 as it comes round

vec3 project(vec3 point) {
  vec4 clip = clipFromWorld * vec4(point, 1.0);
  return clip.xyz / clip.w;
}

void main() {
  vec3 seen = project(lamp.xyz);
  vec3 toCity = clamp(lamp.xyz, vec3(-cityTop.xy, 0.0), cityTop) - lamp.xyz;
  vec3 toEye = normalize(eye.xyz - eye.w * lamp.xyz);
  behind = clamp(0.5 + 5.0 * dot(toCity, toEye) / (length(toCity) + 1e-3), 0.0, 1.0);
  beamDirection = normalize((project(aim).xy - seen.xy) * targetSize + 1e-4);
  local = corner;
  inTile = seen.xy + corner * (2.0 * lamp.w / pixelMm) / targetSize;
  gl_Position = vec4(inTile, seen.z, 1.0);
}
