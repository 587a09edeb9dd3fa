// What surface.vert hands to surface.frag. All that is linear across a face is worked out there,
// since a software rasteriser pays for each uniform in every pixel. VARYING is `out` or `in`.

VARYING vec3 point;
flat VARYING vec3 faceNormal;
flat VARYING vec4 faceColor;  // with the emphasis

VARYING vec4 shadowCentre;
flat VARYING vec4 shadowAcross;
flat VARYING vec4 shadowAlong;

VARYING vec3 inHeightMap;    // with the height, as the map measures it
flat VARYING vec2 halfOpen;  // how far under the near and the far blur a point is half hidden

#ifdef COLUMNS
VARYING vec3 fromRoof;     // from its middle, in units of a default column
VARYING vec2 rise;         // up the column and up the city, from 0 to 1
flat VARYING vec4 column;  // half its width, 0 for a tile to 1 for a column, and two seeds
#endif

#ifdef VERTEX_LIGHTS
VARYING vec3 keyDiffuse;
VARYING vec3 keySpecular;
VARYING vec3 otherDiffuse;
VARYING vec3 otherSpecular;
#endif
