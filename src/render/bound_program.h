#pragma once

#include <functional>

#include "render/pass_context.h"

namespace grotto {

struct RunOfPass {
  int index = 0;
  int count = 1;
};

// A program, and where each of its uniforms, textures, images and buffers comes from. All of that is found
// from the names that the driver reports as used.
class BoundProgram {
 public:
  struct Use {
    const ResourceSpec* spec;
    Symbol::Kind kind;  // Resource, Image, Previous, Words or Quads
    GLint unit;
    Resource* resource = nullptr;
    const Resource* stand_in = nullptr;
  };

  // Starts compiling. `material` supplies the textures of material effects.
  BoundProgram(const std::string& name, const std::vector<ShaderRequest>& requests,
               const PassContext& context, const Material* material = nullptr);
  // Waits for the compiler, the first time.
  void finish();
  // Call when resources have been made or dropped.
  void find_resources();

  // `level` is of the images that it writes.
  void bind(RunOfPass run = {}, int level = 0);
  // Whether anything that it reads differs from when this was last asked.
  bool inputs_changed();
  // Whether a parameter that was compiled in as unset has been set since.
  bool outdated() const;

  const std::vector<Use>& uses() const { return uses_; }
  const std::vector<Shader>& shaders() const { return shaders_; }
  ivec3 group_size() const { return program_->group_size(); }

 private:
  struct Uniform {
    GLint location;
    int floats;  // 0 for integers
    int ints;
    std::function<glm::uvec4()> value;
    std::optional<glm::uvec4> sent;
  };

  void add_uniform(const gl::Program::Input& input, const Symbol& symbol);
  GLint add_unit(GLuint texture);
  void add_texture(const gl::Program::Input& input, const Setting& setting);
  const Setting& setting_of(const Symbol& symbol) const;
  void send_uniforms();

  const PassContext& context_;
  const Material* material_;
  std::vector<Shader> shaders_;
  std::shared_ptr<gl::Program> program_;
  bool finished_ = false;
  std::vector<Uniform> uniforms_;
  std::vector<const Setting*> assumed_unset_;
  std::vector<Use> uses_;
  std::vector<std::shared_ptr<const gl::Texture>> textures_;
  std::vector<GLuint> sampled_;  // for each texture unit from UNIT_FIRST_FREE
  std::vector<const Records::List*> lists_;
  GLint pass_index_location_ = -1;
  GLint pass_count_location_ = -1;
  GLint next_image_unit_ = 0;
  uint64_t settings_version_ = 0;
  std::optional<std::vector<uint64_t>> last_inputs_;
};

}  // namespace grotto
