// Shapes in time for effects that are set off by an Event, or that change in jumps.

// Climbs evenly from 0 to 1 over `rise` seconds after the event, stays for `hold`, and returns over `fall`.
float event_envelope(Event event, float rise, float hold, float fall) {
  float age = event_age(event);
  return saturate(min(age / max(rise, 1e-4), (rise + hold + fall - age) / max(fall, 1e-4)));
}

// A number that goes up by one, `per_second` times a second.
int ticks(int per_second) { return int(scene_clock.whole) * per_second + int(floor(scene_clock.fraction * float(per_second))); }
