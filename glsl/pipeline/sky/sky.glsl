uniform vec3 zenith = vec3(0.16, 0.33, 0.72);    // [color] Overhead
uniform vec3 horizon = vec3(0.66, 0.74, 0.84);   // [color] At the horizon, and of distant fog
uniform vec3 ground = vec3(0.22, 0.19, 0.15);    // [color] Light that bounces up from the ground
uniform vec3 glow = vec3(0.5, 0.36, 0.2);        // [color] Added round the sun
uniform float brightness = 1.0;                  // [0, 20, log] Multiplies the sky and its light
uniform float ambient = 0.7;                     // [0, 10, log] Multiplies only its light
uniform vec3 fill = vec3(0.0);                   // [color] Ambient light from all sides, for interiors
uniform float horizon_height = 0.25;             // [0.01, 2, log] How far up the horizon's colour reaches
uniform float sun_size = 1.2;                    // [0, 10] Radius of the sun's disc in degrees
uniform float clouds = 0.0;                      // [0, 1] How much of the sky they cover
uniform vec3 cloud_light = vec3(1.0, 0.95, 0.9); // [color] Their sunlit side
uniform vec3 cloud_shade = vec3(0.5, 0.55, 0.68);// [color] Their shaded side
uniform float cloud_scale = 1.0;                 // [0.1, 10, log] Larger is smaller clouds
uniform float cloud_speed = 1.0;                 // [0, 20] How fast they drift

// The sky without sun or clouds, which is also the colour of far things.
vec3 haze(vec3 direction) {
  float low = exp(-max(direction.y, 0.0) / horizon_height);
  float toward_sun = dot(direction, frame.sun_direction) * 0.5 + 0.5;
  float wide = square(square(toward_sun));
  float halo = wide * (0.15 + 0.6 * low) + 0.012 / (1.012 - toward_sun);
  return (mix(zenith, horizon, low) + glow * halo) * brightness;
}

// Premultiplied. They lie on a shallow dome, and are lit where they thin out toward the sun.
vec4 cloud_layer(vec3 direction, float blur) {
  if (!clouds_set || direction.y <= 0.0) return vec4(0.0);
  vec2 uv = direction.xz / (direction.y + 0.22) * 0.16 * cloud_scale + phase(vec2(0.0011, 0.0004) * cloud_speed);
  vec2 sunward = safe_normalize(safe_normalize(frame.sun_direction.xz) - 1.5 * safe_normalize(direction.xz));
  float edge = mix(0.78, 0.2, clouds);
  vec3 here = textureLod(cloud_map, uv, blur).rgb;
  float density = here.r - edge;
  float depth_sunward = textureLod(cloud_map, uv + 0.019 * sunward, blur + 1.0).g - edge;
  float lit = 0.6 * ramp(0.22, -0.04, depth_sunward) + 0.4 * ramp(-0.035, 0.0, density - 1.25 * depth_sunward);
  lit *= 1.0 - 0.45 * ramp(0.12, 0.45, here.b) * ramp(0.0, 0.06, density);  // the creases between puffs
  float toward_sun = saturate(dot(direction, frame.sun_direction));
  vec3 color = mix(cloud_shade, cloud_light + 2.0 * glow * square(square(square(toward_sun))), lit) * brightness;
  float cover = ramp(0.0, 0.025 + 0.04 * blur, density) * ramp(0.01, 0.2, direction.y);
  return vec4(color, 1.0) * cover;
}

// What the camera sees where nothing stands.
vec3 background(vec3 direction) {
  float off_sun = distance(direction, frame.sun_direction);
  vec3 color = haze(direction) + sunlight_color * sunlight_intensity * 12.0 * ramp(radians(sun_size), radians(sun_size) * 0.8, off_sun) * step(1e-3, sun_size);
  HOOKS(behind_clouds, direction, color);
  vec4 cloud = cloud_layer(direction, 0.0);
  return color * (1.0 - cloud.a) + cloud.rgb;
}

// The mean light on a surface with this normal.
vec3 irradiance(vec3 normal) {
  float up = normal.y * 0.5 + 0.5;
  vec3 above = mix(horizon, zenith, (0.35 + 0.4 * up) * exp(-0.5 * horizon_height));
  above += glow * 0.3 * square(dot(normal, frame.sun_direction) * 0.5 + 0.5);
  above = mix(above, 0.5 * (cloud_light + cloud_shade), 0.5 * clouds * clouds);
  return mix(ground, above, up) * brightness * ambient + fill;
}

// Without the sun, whose highlight is added as a light's.
vec3 reflection(vec3 direction, float roughness) {
  vec4 cloud = roughness < 0.45 ? cloud_layer(direction, 8.0 * roughness) : vec4(0.0);
  vec3 sharp = haze(direction) * (1.0 - cloud.a) + cloud.rgb;
  sharp = mix(sharp, ground * brightness, ramp(0.0, -0.08 - roughness, direction.y));
  return mix(sharp * min(ambient / 0.7, 1.0) + fill, irradiance(direction), ramp(0.1, 0.8, roughness));
}
