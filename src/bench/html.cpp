#include "bench/html.h"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

namespace grotto::html {
namespace {

constexpr int thumbnail_side = 480;
constexpr size_t max_plot_points = 600;

// The part of a line plot that lies within its axes.
constexpr double plot_left = 56, plot_width = 570, plot_top = 30, plot_height = 170;

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    uint32_t bits = 0;
    for (size_t i = 0; i < three.size(); ++i)
      bits |= uint32_t{static_cast<uint8_t>(three[i])} << (16 - 8 * i);
    for (size_t i = 0; i < 4; ++i) text += i <= three.size() ? digits[(bits >> (18 - 6 * i)) & 63U] : '=';
  }
  return text;
}

// The least of 1, 2 and 5 times a power of ten that reaches `value`.
double round_step(double value) {
  const double power = std::pow(10, std::floor(std::log10(value)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= value) return factor * power;
  }
  return 10 * power;
}

// A long run keeps the slowest frame of each stretch, so that no stall is lost.
std::string polyline(const Line& line, double top_ms) {
  const size_t count = std::clamp<size_t>(line.ms.size(), 2, max_plot_points);
  std::string points;
  for (size_t i = 0; i < count && !line.ms.empty(); ++i) {
    const size_t first = i * line.ms.size() / count;
    const size_t end = std::max((i + 1) * line.ms.size() / count, first + 1);
    const double ms = *std::max_element(line.ms.data() + first, line.ms.data() + end);
    points += fmt::format("{:.1f},{:.1f} ", plot_left + plot_width * i / (count - 1),
                          plot_top + plot_height * (1 - ms / top_ms));
  }
  return fmt::format(R"(<polyline class="{}" points="{}"/>)", escape(line.style), points);
}

std::string label(double x, double y, std::string_view style, std::string_view words) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" class="{}">{}</text>)", x, y, escape(style),
                     escape(words));
}

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return escaped;
}

Image thumbnail_of(const Image& picture) {
  const int block = (std::max(picture.width, picture.height) + thumbnail_side - 1) / thumbnail_side;
  const ivec2 last(picture.width - 1, picture.height - 1);
  Image small{.width = last.x / block + 1, .height = last.y / block + 1};
  for (int at = 0; at < small.width * small.height; ++at) {
    const ivec2 corner = block * ivec2(at % small.width, at / small.width);
    vec4 sum(0);
    for (int i = 0; i < block * block; ++i)
      sum += picture.pixel(glm::min(corner + ivec2(i % block, i / block), last));
    for (int c = 0; c < 4; ++c) small.bytes.push_back(std::lround(sum[c] * 255 / (block * block)));
  }
  return small;
}

std::string image(const Image& picture, std::string_view description) {
  if (picture.bytes.empty()) return "";
  std::string jpeg;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &jpeg, picture.width, picture.height, 4, picture.bytes.data(), 85);
  return fmt::format(R"(<img alt="{}" src="data:image/jpeg;base64,{}">)", escape(description), base64(jpeg));
}

std::string line_plot(const std::vector<Line>& lines) {
  double longest = 1e-3;
  size_t frames = 1;
  for (const Line& line : lines) {
    for (const double ms : line.ms) longest = std::max(longest, ms);
    frames = std::max(frames, line.ms.size());
  }
  const double step = round_step(longest / 5);
  const int steps = static_cast<int>(std::ceil(longest / step));
  std::string svg = R"(<svg class="lines" viewBox="0 0 640 226" role="img" aria-label="Frame times">)";
  for (int i = 0; i <= steps; ++i) {
    const double y = plot_top + plot_height * (steps - i) / steps;
    svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/>)", plot_left, y, plot_width);
    svg += label(plot_left - 8, y + 4, "muted end", fmt::format("{:g}", step * i));
  }
  svg += label(plot_left - 8, 14, "muted end", "ms");
  svg += label(plot_left, 220, "muted", "frame 0");
  svg += label(plot_left + plot_width, 220, "muted end", std::to_string(frames - 1));
  for (size_t i = 0; i < lines.size(); ++i) {
    svg +=
        polyline(lines[i], step * steps) + label(plot_left + 100.0 * i, 14, lines[i].style, lines[i].label);
  }
  return svg + "</svg>\n";
}

std::string bar_plot(const std::vector<Bar>& bars) {
  constexpr double row = 20, left = 260, width = 490;
  double longest = 1e-6;
  for (const Bar& bar : bars) longest = std::max(longest, bar.ms);
  std::string svg = fmt::format(R"(<svg class="bars" viewBox="0 0 1000 {}" role="img">)", row * bars.size());
  double y = 0;
  for (const Bar& bar : bars) {
    const double length = std::max(width * bar.ms / longest, 1.0);
    svg += label(left - 10, y + 14, "end", bar.label);
    svg += fmt::format(R"(<rect x="{}" y="{}" width="{:.1f}" height="14" rx="2"/>)", left, y + 3, length);
    svg += label(left + length + 8, y + 14, "muted", fmt::format("{:.3f} ms, {}", bar.ms, bar.note));
    y += row;
  }
  return svg + "</svg>\n";
}

}  // namespace grotto::html
