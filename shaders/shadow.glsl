// The key light's shadow, blurred if SOFT_SHADOWS is defined.

uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromWorld;
uniform float shadowBiasMm;
uniform float shadowSamples;  // not a define: an unrolled loop takes far longer to compile

vec3 inShadowMap(vec3 point) {
  vec4 seen = shadowFromWorld * vec4(point, 1.0);
  return seen.xyz / seen.w;
}

// The share of the light that arrives. Samples lie on a spiral in the surface's own plane, so a
// wide blur cannot make the surface shade itself.
float keyLight(vec3 point, vec3 normal, float blurMm) {
  vec3 lifted = point + normal * shadowBiasMm;
  vec3 centre = inShadowMap(lifted);
#ifdef SOFT_SHADOWS
  vec3 tangent = normalize(cross(normal, vec3(0.36, 0.48, 0.8))) * blurMm;
  vec3 across = inShadowMap(lifted + tangent) - centre;
  vec3 along = inShadowMap(lifted + cross(normal, tangent)) - centre;
  const mat2 GOLDEN_TURN = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
  vec2 spoke = vec2(inversesqrt(shadowSamples), 0.0);
  float lit = 0.0;
  for (float i = 0.5; i < shadowSamples; i++) {
    vec2 at = spoke * sqrt(i);
    lit += textureLod(shadowMap, centre + across * at.x + along * at.y, 0.0);
    spoke = GOLDEN_TURN * spoke;
  }
  return lit / shadowSamples;
#else
  return textureLod(shadowMap, centre, 0.0);
#endif
}
