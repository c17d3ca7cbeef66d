#include "ui/user_options.h"

#include "ui/notices.h"
#include "ui/setting_row.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

void option_row(const std::string& name, const std::string& label) {
  const Setting& option = user_options()[name];
  std::optional<Value> value = option.from(Source::User);
  if (value_row(option, label, value)) user_options().set(option, std::move(value));
}

}  // namespace

Options& user_options() {
  static Options options;
  return options;
}

void options_rows() {
  for (const std::string& problem : user_options().problems()) wrapped(problem, color::warning, Font::Small);
  section("PICTURE");
  option_row("quality", "Quality at start");
  option_row("resolution", "Resolution");
  option_row("vsync", "Vertical sync");
  option_row("interface_scale", "Interface size");
  section("CAMERA");
  option_row("look_speed", "Turning speed");
  option_row("invert_look", "Invert up and down");
  section("SNAPPING WITH CTRL");
  option_row("move_step", "Move, metres");
  option_row("turn_step", "Turn, degrees");
  option_row("scale_step", "Scale");
  ImGui::Spacing();
  wrapped("Kept in " + user_options().file().string(), color::muted, Font::Small);
  if (ImGui::IsAnyItemActive()) return;
  toast_errors([] {
    if (const std::string message = user_options().save(); !message.empty()) toast(message);
  });
}

}  // namespace grotto::ui
