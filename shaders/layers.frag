// Puts a frame of an animation together: the kept scenery, the ground and the city.

in vec2 local;

uniform sampler2D keptScenery;
uniform sampler2D ground;
uniform sampler2D city;

out vec4 fragment;

void main() {
  vec4 soft = texture(ground, local * 0.5 + 0.5);
  vec4 front = texelFetch(city, ivec2(gl_FragCoord.xy), 0);
  vec3 color = texelFetch(keptScenery, ivec2(gl_FragCoord.xy), 0).rgb * (1.0 - soft.a) + soft.rgb;
  fragment = vec4(color * (1.0 - front.a) + front.rgb, 1.0);
}
