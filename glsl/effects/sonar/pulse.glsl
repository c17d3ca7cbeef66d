uniform Event pulse = Event(0.0, 0.5, 0.0);  // [key P] Send a sonar pulse
uniform float speed = 9.0;                   // [0.5, 100, log] Metres a second
uniform float range = 40.0;                  // [1, 500, log] Metres at which it has died away
uniform float linger = 3.0;                  // [0.1, 30, log] Seconds that an outline lasts

// Metres by which the front has passed a point; negative before it arrives.
float passed(vec3 position) { return speed * event_age(pulse) - distance(position, pulse.xyz); }
float carried_to(vec3 position) { return ramp(range, 0.7 * range, distance(position, pulse.xyz)); }
bool is_over() { return event_age(pulse) > range / speed + linger; }
