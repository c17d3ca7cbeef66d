uniform float azimuth = 130.0;               // [-360, 360] Degrees from -Z toward +X
uniform float elevation = 40.0;              // [-90, 90] Degrees above the horizon
uniform vec3 color = vec3(1.0, 0.92, 0.8);   // [color] Colour of the light
uniform float intensity = 1.7;               // [0, 100, log] 1 shows a surface that faces it in its own colour
uniform bool shadows = true;                 // Whether it casts shadows
uniform float shadow_reach = 100.0;          // [2, 5000, log] Metres from the camera at which shadows end
uniform float softness = 0.03;               // [0, 0.5] Metres of blur at a shadow's edge
