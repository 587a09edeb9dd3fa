// Writes depth alone, for the shadow map.

void main() {}
