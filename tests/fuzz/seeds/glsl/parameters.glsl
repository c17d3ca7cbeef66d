#version 460
#include "lib/prelude.glsl"
uniform float depth = 2.0;                   // [0.1, 10, log] Metres
uniform int count = 3;                       // [1, 9]
uniform bool frozen = false;
uniform vec2 flow = vec2(1.0, -.5);
uniform vec3 deep = vec3(0.1);               // [color]
uniform int kind = 1;                        // [point | box]
uniform sampler2D map;                       // [color, a.png]
uniform Curve size = Curve(0.0, 1.0);        // [0, 4]
uniform Gradient tint = Gradient(vec4(1.0), vec4(0.0));
uniform Event pulse;                         // [key P]
uniform Points route;
uniform Model craft;
uniform vec3 jets[].position = vec3(0.0);
const int A = 1, B[2] = int[](1, 2); /* a
block */
#define TWICE(x) \
  (x + x)
struct Thing { float depth; };
void surface(inout float s) { s = jets(0).position.x * depth; HOOKS(surface, s); }
