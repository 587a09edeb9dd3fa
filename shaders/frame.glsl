// Where a pixel lies in the whole picture, of which the target may be one tile.

uniform vec4 tile;  // its centre and half its size, from -1 to 1

// 1 in the middle and 0 at the border, so that the picture has no edge on its page.
float awayFromBorder(vec2 inPicture) {
  vec2 inside = smoothstep(0.0, 1.0, (1.0 - BORDER - abs(inPicture)) / vec2(BORDER_FADE_X, BORDER_FADE_Y));
  return inside.x * inside.y;
}
