#include "ui/play_hud.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ui/hud_missions.h"
#include "ui/hud_paint.h"
#include "ui/lens.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

void draw_line(const play::Hud::Line& line, const Lens& lens) {
  lens.draw_line(line.from, line.to, faded(color::backdrop, 0.6F), 4.5F);
  lens.draw_line(line.from, line.to, color_of(line.tone), 2);
  if (const auto end = lens.on_screen(line.to))
    hud_layer().AddCircleFilled(im(*end), em(0.22F), color_of(line.tone));
}

// One that is out of view keeps to an ellipse, with an arrow that points the way to turn.
vec2 place_marker(vec3 point, const Lens& lens, ImU32 tint) {
  const vec2 middle = screen_size() / 2.0F, reach = middle * vec2(0.92F, 0.8F);
  const auto ahead = lens.on_screen(point);
  const vec2 offset = ahead ? *ahead - middle : vec2(lens.view(point).x < 0 ? -1e4F : 1e4F, 2e3F);
  const float beyond = length(offset / reach);
  if (beyond <= 1) return middle + offset;
  const vec2 at = middle + offset / beyond, out = normalize(offset) * em(1), side(-out.y, out.x);
  hud_layer().AddTriangleFilled(im(at + out * 1.5F), im(at + out + side * 0.35F), im(at + out - side * 0.35F),
                                tint);
  return at;
}

void draw_marker(const play::Hud::Marker& marker, const Lens& lens, vec3 player) {
  const bool goal = marker.kind == play::Hud::Marker::Kind::Goal;
  const ImU32 tint = goal && marker.tone == play::Hud::Tone::Plain ? color::warning : color_of(marker.tone);
  const vec2 at = place_marker(marker.position, lens, tint);
  if (goal) {
    paint_diamond(at, em(0.85F), faded(color::backdrop, 0.6F), true);
    paint_diamond(at, em(0.62F), tint, false);
    paint_diamond(at, em(0.26F), tint, true);
    paint_text(at + vec2(0, em(1)), {0.5F, 0}, fmt::format("{:.0f} m", distance(marker.position, player)),
               color::text, Font::Small);
  } else {
    hud_layer().AddCircleFilled(im(at), em(0.85F), faded(color::backdrop, 0.7F));
    paint_arc(at, em(0.66F), 1, faded(tint, 0.25F), em(0.19F));
    paint_arc(at, em(0.66F), marker.fill, tint, em(0.19F));
    hud_layer().AddCircleFilled(im(at), em(0.24F), tint);
  }
  paint_text(at - vec2(0, em(1)), {0.5F, 1}, marker.text, tint, Font::Small);
}

// Darkens all but two overlapping discs, and adds a reticle.
void draw_scope(float raised) {
  if (raised <= 0) return;
  const vec2 middle = screen_size() / 2.0F;
  const float radius = middle.y * glm::mix(2.0F, 0.92F, raised), apart = middle.y * 0.55F;
  for (const float side : {-1.0F, 1.0F}) {
    hud_layer().PushClipRect({side < 0 ? 0 : middle.x, 0},
                             {side < 0 ? middle.x : 2 * middle.x, 2 * middle.y});
    const ImVec2 center = im(middle + vec2(side * apart, 0));
    hud_layer().AddCircle(center, radius + middle.x / 2, faded(color::backdrop, 0.94F * raised), 128,
                          middle.x);
    hud_layer().AddCircle(center, radius, faded(color::accent, 0.7F * raised), 128, em(0.13F));
    hud_layer().PopClipRect();
  }
  for (int tick = -5; tick <= 5; ++tick) {
    const vec2 at = middle + vec2(static_cast<float>(tick) * em(1.5F), 0),
               half(0, em(tick % 5 == 0 ? 0.6F : 0.2F));
    hud_layer().AddLine(im(at - half), im(at + half), faded(color::accent, raised), em(0.1F));
  }
}

float key_width(const play::Hud::Prompt& prompt) {
  return std::max(text_size(prompt.key, Font::Strong).x + em(0.8F), em(1.5F));
}

float prompt_width(const play::Hud::Prompt& prompt, Font face) {
  return key_width(prompt) + em(0.45F) + text_size(prompt.text, face).x;
}

// A key cap, which fills up as it recharges, and its words.
void draw_prompt(vec2 left, const play::Hud::Prompt& prompt, Font face) {
  const vec2 low = glm::round(left - vec2(0, em(0.75F))), high = low + vec2(key_width(prompt), em(1.5F));
  const bool ready = prompt.ready >= 1;
  hud_layer().AddRectFilled(im(low), im(high), ready ? color::text : color::hovered, em(0.3F));
  if (!ready) {
    hud_layer().PushClipRect({low.x, glm::mix(high.y, low.y, prompt.ready)}, im(high));
    hud_layer().AddRectFilled(im(low), im(high), color::filled, em(0.3F));
    hud_layer().PopClipRect();
  }
  push_font(font(Font::Strong));
  hud_layer().AddText(im(glm::round((low + high - text_size(prompt.key, Font::Strong)) / 2.0F)),
                      ready ? color::backdrop : color::muted, prompt.key.c_str());
  ImGui::PopFont();
  paint_text({high.x + em(0.45F), left.y}, {0, 0.5F}, prompt.text, ready ? color::text : color::muted, face);
}

// Each of these stands on `foot`, centred, and returns the height that it took.
float draw_prompts(vec2 foot, const std::vector<play::Hud::Prompt>& prompts, Font face) {
  if (prompts.empty()) return 0;
  const float gap = em(0.9F), padding = em(0.4F), height = em(1.5F) + 2 * padding;
  float width = -gap;
  for (const play::Hud::Prompt& prompt : prompts) width += prompt_width(prompt, face) + gap;
  vec2 pen = foot - vec2(width, height) / 2.0F;
  paint_plate({pen.x - padding, foot.y - height}, {pen.x + width + 1.6F * padding, foot.y});
  for (const play::Hud::Prompt& prompt : prompts) {
    draw_prompt(pen, prompt, face);
    pen.x += prompt_width(prompt, face) + gap;
  }
  return height + em(0.5F);
}

float draw_meter(vec2 foot, const play::Hud::Meter& meter) {
  const vec2 size(em(14), em(0.38F)), low = glm::round(foot - vec2(size.x / 2, size.y + em(0.2F)));
  const ImU32 tint = color_of(meter.tone);
  paint_plate(low - em(0.19F), low + size + em(0.19F));
  if (meter.fill > 0) {
    hud_layer().AddRectFilled(im(low), im(low + size * vec2(std::min(meter.fill, 1.0F), 1)), tint,
                              size.y / 2);
  }
  paint_text(low + vec2(-em(0.6F), size.y / 2), {1, 0.5F}, meter.label, tint, Font::Strong);
  return em(1.3F);
}

float draw_badge(vec2 foot, const std::string& words, ImU32 tint, Font face) {
  if (words.empty()) return 0;
  const float wrap = screen_size().x * 0.45F;
  const vec2 size = text_size(words, face, wrap) + vec2(em(1.6F), em(0.7F));
  paint_plate(foot - vec2(size.x / 2, size.y), foot + vec2(size.x / 2, 0));
  paint_text(foot - vec2(0, size.y / 2), vec2(0.5F), words, tint, face, wrap);
  return size.y + em(0.5F);
}

}  // namespace

void draw_hud(const play::Hud& hud, const play::MissionTracker& missions, const Camera& camera) {
  const Lens lens(camera);
  for (const play::Hud::Line& line : hud.lines) draw_line(line, lens);
  draw_scope(hud.scope);
  for (const play::Hud::Marker& marker : hud.markers) draw_marker(marker, lens, hud.player);
  vec2 foot(screen_size().x / 2, screen_size().y - box_margin());
  foot.y -= draw_prompts(foot, hud.abilities, Font::Small);
  foot.y -= draw_badge(foot, hud.status, color_of(hud.status_tone), Font::Strong);
  for (const play::Hud::Meter& meter : hud.meters) foot.y -= draw_meter(foot, meter);
  draw_prompts({foot.x, std::min(foot.y, screen_size().y * 0.8F)}, hud.prompts, Font::Body);
  draw_badge(screen_size() * vec2(0.5F, 0.27F), hud.notice, color::text, Font::Heading);
  draw_missions(missions);
}

}  // namespace grotto::ui
