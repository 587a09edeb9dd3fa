// A light as it is seen: a bulb, its glow and, for a spot light, the start of its beam.
#include "frame.glsl"
#include "text.glsl"

in vec2 local;
in vec2 inTile;
flat in vec2 beamDirection;
flat in float behind;

uniform sampler2D city;
uniform vec3 color;
uniform float bulb;  // its radius, as a share of the glow's
uniform vec2 beam;   // its cosine and its strength

out vec4 fragment;

void main() {
  float radius = length(local);
  float reach = max(0.0, 1.0 - radius);
  float inBulbs = radius / bulb;
  float core = 1.0 - smoothstep(0.65, 1.1, inBulbs);
  float glow = reach * reach * (HALO_TIGHT / (1.0 + HALO_TIGHT_FALLOFF * inBulbs * inBulbs) + HALO_WIDE / (1.0 + HALO_WIDE_FALLOFF * inBulbs));
  glow += beam.y * reach * reach * smoothstep(beam.x, 1.0, dot(local, beamDirection) / (radius + 1e-4));
  float shown = 1.0 - behind * texelFetch(city, ivec2(gl_FragCoord.xy), 0).a;
  vec2 inPicture = tile.xy + inTile * tile.zw;
  shown *= min(1.0, 4.0 * awayFromBorder(inPicture)) * awayFromText(inPicture);
  fragment = mix(vec4(color, 0.8) * min(glow, 1.0), vec4(0.85 + 0.15 * color, 1.0), core) * shown;
}
