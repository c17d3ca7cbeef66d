#pragma once

#include "app/session.h"
#include "tools/destinations.h"
#include "tools/layers.h"
#include "ui/window.h"

namespace grotto::ui {

// The menu and the search palette, which open another scene or switch a layer of this one.
class QuickAccess {
 public:
  QuickAccess();

  void open_menu() { wants_menu_ = true; }
  // Notes a target that has opened, if it is a file.
  void opened(const std::string& target) const;
  // Call each frame, outside any box. `session` is null in the gallery. Returns where the user asked to go.
  std::optional<Destination> draw(Session* session, const Events& events);
  // Whether the last `draw` showed either, so that Esc was meant for it.
  bool shown() const { return shown_; }

  bool wants_resources = false;  // the user picked it from the menu

 private:
  struct Match {
    size_t cost = 0;
    const Destination* destination = nullptr;
    const Layer* layer = nullptr;
  };

  void look_around(const Session* session);
  void menu(Session* session);
  void palette(Session* session, const Events& events);
  std::vector<Match> matches(const std::vector<Layer>& layers) const;
  void go(const Destination& destination);

  RecentFiles recent_;
  std::vector<Destination> destinations_;
  std::optional<Destination> picked_;
  bool wants_menu_ = false;
  bool wants_palette_ = false;
  bool shown_ = false;
  std::string query_;
  int highlighted_ = 0;
};

}  // namespace grotto::ui
