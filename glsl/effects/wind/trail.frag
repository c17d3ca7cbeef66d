layout(location = 0) in vec4 tint;
layout(location = 1) in float across;
layout(location = 0) out vec4 result;

void main() { result = tint * saturate(1.0 - across * across); }
