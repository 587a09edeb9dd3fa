// The key light's shadow, blurred if SOFT_SHADOWS is defined. Needs lights.glsl.

uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromWorld;
uniform float shadowBiasMm;
uniform float shadowSamples;  // not a define: an unrolled loop takes far longer to compile

// A disc as the light sees it. It lies in the surface's own plane, so that a wide blur cannot make
// the surface shade itself.
struct ShadowSpot {
  vec4 centre;
  vec4 across;
  vec4 along;
};

ShadowSpot shadowSpot(vec3 point, vec3 normal, float radiusMm) {
  vec3 tangent = normalize(cross(normal, vec3(0.36, 0.48, 0.8))) * radiusMm;
  return ShadowSpot(
      shadowFromWorld * vec4(point + normal * shadowBiasMm, 1.0),
      shadowFromWorld * vec4(tangent, 0.0),
      shadowFromWorld * vec4(cross(normal, tangent), 0.0));
}

float shadowAt(vec4 seen) {
  return textureLod(shadowMap, KINDS[0] == DIRECTIONAL ? seen.xyz : seen.xyz / seen.w, 0.0);
}

// The share of the light that arrives, from samples on a spiral.
float keyLight(ShadowSpot spot) {
#ifdef SOFT_SHADOWS
  const mat2 GOLDEN_TURN = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
  vec2 spoke = vec2(inversesqrt(shadowSamples), 0.0);
  float lit = 0.0;
  for (float i = 0.5; i < shadowSamples; i++) {
    vec2 at = spoke * sqrt(i);
    lit += shadowAt(spot.centre + spot.across * at.x + spot.along * at.y);
    spoke = GOLDEN_TURN * spoke;
  }
  return lit / shadowSamples;
#else
  return shadowAt(spot.centre);
#endif
}
