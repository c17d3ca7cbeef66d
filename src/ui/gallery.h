#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "ui/thumbnail.h"

namespace grotto::ui {

// Cards for the scenes and for every effect's demo.
class Gallery {
 public:
  struct Card {
    std::string picture;  // its name in docs/pictures
    std::string title;
    std::string description;
    std::string target;
  };

  // Looks again at what is on disk.
  void refresh(const std::vector<Path>& effect_folders);
  // Returns the card that the user picked this frame.
  std::optional<Card> draw();
  void show_error(const std::string& heading, const std::string& error);

 private:
  void draw_error();
  void draw_grid(const char* heading, const std::vector<Card>& cards, float card_width);
  void draw_card(const Card& card, float width);

  std::vector<Card> scenes_;
  std::vector<Card> demos_;
  std::map<std::string, Thumbnail> thumbnails_;  // loaded as they scroll into view
  std::optional<Card> picked_;
  std::string error_heading_;
  std::string error_;
};

}  // namespace grotto::ui
