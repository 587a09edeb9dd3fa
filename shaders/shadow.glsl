// The key light's soft shadow.

uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromWorld;
uniform float shadowBiasMm;

// The share of the light that arrives. Samples lie on a spiral in the surface's own plane, so a
// wide blur cannot make the surface shade itself.
float keyLight(vec3 point, vec3 normal, float blurMm) {
  vec4 centre = shadowFromWorld * vec4(point + normal * shadowBiasMm, 1.0);
#if SHADOW_SAMPLES == 1
  return textureProj(shadowMap, centre);
#else
  vec3 tangent = normalize(cross(normal, vec3(0.36, 0.48, 0.8)));
  vec4 across = shadowFromWorld * vec4(tangent * blurMm, 0.0);
  vec4 along = shadowFromWorld * vec4(cross(normal, tangent) * blurMm, 0.0);
  const mat2 GOLDEN_TURN = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
  vec2 spoke = vec2(1.0, 0.0);
  float lit = 0.0;
  for (int i = 0; i < SHADOW_SAMPLES; i++) {
    vec2 at = spoke * sqrt((float(i) + 0.5) / float(SHADOW_SAMPLES));
    lit += textureProj(shadowMap, centre + across * at.x + along * at.y);
    spoke = GOLDEN_TURN * spoke;
  }
  return lit / float(SHADOW_SAMPLES);
#endif
}
