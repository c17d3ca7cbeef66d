// From the scene's vertex shader to a "scene" pass's fragment shader. Linking drops those that it ignores.
flat VARYING uvec2 mesh_ids;  // the instance, and the id of its first triangle
VARYING vec3 mesh_position;
VARYING vec3 mesh_normal;
VARYING vec3 mesh_local_position;
VARYING vec2 mesh_uv;
VARYING vec4 mesh_color;
VARYING vec4 mesh_paint;
VARYING vec4 mesh_custom;
