#pragma once

#include <string>

namespace grotto::test {

// A black, unlit scene seen from 6 m along +Z. `effects` is a list of members and `rest` is more of the
// scene's. The material "white" shows as 1 in linear light, "grey" as 0.25, and the shape "wall" is 4 m
// square.
inline std::string void_scene(const std::string& effects, const std::string& rest) {
  return R"({"cameras": {"front": {"position": [0, 0, 6], "target": [0, 0, 0]}},
    "materials": {"white": {"color": [0, 0, 0], "emission": [1, 1, 1]},
                  "grey": {"color": [0, 0, 0], "emission": [0.25, 0.25, 0.25]}},
    "shapes": {"wall": {"type": "plane", "size": 4, "rotation": [90, 0, 0]}},
    "effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0, "shadows": false},
                "fog": false, "occlusion": false, )" +
         effects + "}, " + rest + "}";
}

}  // namespace grotto::test
