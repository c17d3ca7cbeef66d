layout(location = 0) flat in vec3 light;
layout(location = 0) out vec4 result;

void main() { result = vec4(light, 0.0); }
