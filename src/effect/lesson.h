#pragma once

#include <string>
#include <vector>

#include "base/param.h"

namespace grotto {

struct Effect;
class Library;

// One step of a manifest's "how_it_works".
struct LessonStep {
  std::string title;
  std::string text;
  std::string view;  // a texture, with its effect's prefix; empty shows the picture
  std::string show;  // a GLSL expression that takes the place of the texture's own "view"
  int level = 0;
  float slice = 0;             // of a volume, from 0 to 1
  std::vector<Json> settings;  // each is keyed by what it sets
  Path source;
  int line = 0;  // of the function that "source" names, or 0
  Place place;
};

// Needs the effect's sources and resources to have been read. Here and in `check_lesson` a faulty step is
// left out with a warning, so that renaming a function or a parameter does not stop the effect.
std::vector<LessonStep> read_lesson(const std::vector<Json>& steps, const Effect& effect, Inputs& inputs);

// The parameter that one of a step's settings names, or none while its effect is broken.
const Param* lesson_param(const Json& setting, const Effect& effect, const Library& library);

// Looks for textures and settings that no effect has, and for values out of range.
void check_lesson(Effect& effect, const Library& library, Inputs& inputs);

}  // namespace grotto
