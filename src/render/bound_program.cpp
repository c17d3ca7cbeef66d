#include "render/bound_program.h"

#include <algorithm>
#include <cstring>

namespace grotto {

namespace {

using Kind = Symbol::Kind;

bool is_set(const Setting& setting) {
  const Value& value = setting.value();
  return !value.text.empty() || (setting.param().type != ParamType::Texture && value.number != glm::dvec4(0));
}

GLuint texture_to_sample(const Resource& resource, Kind kind) {
  if (kind == Kind::Words) return resource.buffer().words();
  if (kind == Kind::Quads) return resource.buffer().quads();
  return (kind == Kind::Previous ? resource.previous() : resource.texture()).id();
}

}  // namespace

BoundProgram::BoundProgram(const std::string& name, const std::vector<ShaderRequest>& requests,
                           const PassContext& context, const Material* material)
    : context_(context), material_(material) {
  for (ShaderRequest request : requests) {
    // A software renderer runs both sides of every branch, so there only a constant skips work.
    request.assume_unset = [&](const Symbol& symbol) {
      if (!context.configuration.software || is_set(setting_of(symbol))) return false;
      assumed_unset_.push_back(&setting_of(symbol));
      return true;
    };
    shaders_.push_back(context.composer.compose(request, context.configuration));
  }
  program_ = context.caches.programs.get(name, shaders_);
}

void BoundProgram::finish() {
  if (finished_) return;
  program_->finish(shaders_);
  const Symbols& symbols = context_.composer.symbols();
  for (const gl::Program::Input& input : program_->uniforms()) {
    if (input.name == "pass_index") pass_index_location_ = input.location;
    if (input.name == "pass_count") pass_count_location_ = input.location;
    if (const auto found = symbols.find(input.name); found != symbols.end())
      add_uniform(input, found->second);
  }
  GLint binding = STORAGE_FIRST_FREE;
  for (const gl::Program::Input& block : program_->storage_blocks()) {
    if (block.name.starts_with("Grotto")) continue;  // the renderer's own, at fixed bindings
    const auto found = symbols.find(block.name);
    if (found == symbols.end() || found->second.resource == nullptr ||
        found->second.resource->format != nullptr) {
      throw Error({shaders_[0].main}, "the buffer block \"" + block.name +
                                          R"(" is not a resource with "bytes" in any effect.json)");
    }
    glShaderStorageBlockBinding(program_->id(), block.location, binding);
    uses_.push_back({found->second.resource, Kind::Image, binding++});
  }
  finished_ = true;
}

const Setting& BoundProgram::setting_of(const Symbol& symbol) const {
  const bool from_material = material_ != nullptr && symbol.param->type == ParamType::Texture &&
                             material_->values.contains(symbol.param);
  return from_material ? *material_->values.at(symbol.param)
                       : context_.world.settings.at(symbol.effect->name + "." + symbol.param->name);
}

GLint BoundProgram::add_unit(GLuint texture) {
  sampled_.push_back(texture);
  return UNIT_FIRST_FREE + static_cast<GLint>(sampled_.size()) - 1;
}

void BoundProgram::add_texture(const gl::Program::Input& input, const Setting& setting) {
  textures_.push_back(context_.caches.textures.get(setting.value().text, setting.param().color,
                                                   context_.composer, context_.inputs));
  glProgramUniform1i(program_->id(), input.location, add_unit(textures_.back()->id()));
}

void BoundProgram::add_uniform(const gl::Program::Input& input, const Symbol& symbol) {
  const auto constant = [&](int ints, ivec2 value) {
    uniforms_.push_back({input.location, 0, ints, [value] { return glm::uvec4(value, 0, 0); }});
  };
  const Records& records = context_.records;
  if (symbol.resource != nullptr) {
    const GLint unit = symbol.kind == Kind::Image ? next_image_unit_++ : add_unit(0);
    glProgramUniform1i(program_->id(), input.location, unit);
    uses_.push_back({symbol.resource, symbol.kind, unit});
  } else if (symbol.list != nullptr) {
    const Records::List& list = *lists_.emplace_back(&records.list(symbol.list));
    const uint32_t& number = symbol.kind == Kind::ListCount ? list.count : list.start;
    uniforms_.push_back({input.location, 0, 1, [&number] { return glm::uvec4(number); }});
  } else if (symbol.kind == Kind::MaterialRecord) {
    constant(2, records.place_in_material(symbol.effect));
  } else if (symbol.kind == Kind::Tag) {
    constant(1, ivec2(static_cast<int>(tag_mask(context_.world, {input.name.substr(std::strlen("tag_"))}))));
  } else if (symbol.kind == Kind::IsSet) {
    uniforms_.push_back({input.location, 0, 1,
                         [&setting = setting_of(symbol)] { return glm::uvec4(is_set(setting) ? 1 : 0); }});
  } else if (symbol.param->type == ParamType::Texture) {
    add_texture(input, setting_of(symbol));
  } else {
    const bool floats = symbol.param->type == ParamType::Float || symbol.param->components() > 1;
    uniforms_.push_back({input.location, floats ? symbol.param->components() : 0, 1,
                         [&records, &setting = setting_of(symbol)] { return records.encode(setting); }});
  }
}

void BoundProgram::find_resources() {
  for (Use& use : uses_) {
    use.resource = context_.resources.find(use.spec->name);
    use.stand_in = use.resource == nullptr ? &context_.resources.stand_in(*use.spec) : nullptr;
  }
}

void BoundProgram::send_uniforms() {
  // Materials that differ only in their textures share a program, and with it its uniforms.
  const bool taken_over = std::exchange(program_->last_user, this) != this;
  const uint64_t version = context_.world.settings.version();
  if (std::exchange(settings_version_, version) == version && !taken_over) return;
  for (Uniform& uniform : uniforms_) {
    const glm::uvec4 words = uniform.value();
    if (std::exchange(uniform.sent, words) == words && !taken_over) continue;
    const vec4 floats = glm::uintBitsToFloat(words);
    const ivec2 ints(words);
    const std::array send_floats{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    if (uniform.floats > 0)
      send_floats[uniform.floats - 1](uniform.location, 1, &floats.x);
    else
      (uniform.ints == 1 ? glUniform1iv : glUniform2iv)(uniform.location, 1, &ints.x);
  }
}

void BoundProgram::bind(RunOfPass run, int level) {
  glUseProgram(program_->id());
  send_uniforms();
  if (pass_index_location_ >= 0) glUniform1i(pass_index_location_, run.index);
  if (pass_count_location_ >= 0) glUniform1i(pass_count_location_, run.count);
  for (const Use& use : uses_) {
    const Resource& resource = use.resource != nullptr ? *use.resource : *use.stand_in;
    if (use.kind != Kind::Image) {
      sampled_[use.unit - UNIT_FIRST_FREE] = texture_to_sample(resource, use.kind);
    } else if (use.spec->format == nullptr) {
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, use.unit, resource.buffer().id());
    } else {
      // With no image bound, stores do nothing, so the stand-in keeps its neutral value.
      const gl::Texture& texture = resource.texture();
      glBindImageTexture(use.unit, use.resource != nullptr ? texture.id() : 0,
                         std::min(level, texture.shape().levels - 1), GL_TRUE, 0, GL_READ_WRITE,
                         texture.internal_format());
    }
  }
  if (!sampled_.empty())
    glBindTextures(UNIT_FIRST_FREE, static_cast<GLsizei>(sampled_.size()), sampled_.data());
}

bool BoundProgram::outdated() const {
  return std::ranges::any_of(assumed_unset_, [](const Setting* setting) { return is_set(*setting); });
}

bool BoundProgram::inputs_changed() {
  std::vector<uint64_t> inputs{context_.records.curves_version()};
  for (const Uniform& uniform : uniforms_) {
    const glm::uvec4 words = uniform.value();
    inputs.insert(inputs.end(), {words.x, words.y, words.z, words.w});
  }
  for (const Records::List* list : lists_) inputs.push_back(list->version);
  for (const Use& use : uses_) inputs.push_back(use.resource != nullptr ? use.resource->version : 0);
  return std::exchange(last_inputs_, inputs) != inputs;
}

}  // namespace grotto
