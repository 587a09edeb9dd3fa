// What every vertex of the city holds. A column's segment is a box of height 1 that `extent`
// places, so it can be drawn as an instance. Other meshes have the extent (0, 0, 0, 1).

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 extent;     // x, y, the bottom's z and the top's
layout(location = 3) in vec4 paint;      // a linear colour, and the z of the column's roof
layout(location = 4) in float emphasis;  // from -1, dimmed, to 1, highlighted

uniform mat4 clipFromWorld;
uniform vec3 dimmed;
uniform vec3 highlight;

vec3 placed() {
  return vec3(position.xy + extent.xy, extent.z * (1.0 - position.z) + extent.w * position.z);
}

vec3 emphasised() {
  return mix(paint.rgb, emphasis > 0.0 ? highlight : dimmed, abs(emphasis));
}
