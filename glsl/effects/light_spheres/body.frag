layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec3 body_color;
layout(location = 0) out vec4 added;

void main() { added = vec4(body_color * square(saturate(1.0 - dot(corner, corner))), 0.0); }
