#include "effect/composer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

constexpr size_t max_shader_files = 1024;
constexpr size_t max_shader_bytes = 4 * max_glsl_bytes;

std::string with_prefix(const Effect& effect, std::string_view name) {
  const std::string prefix = effect.name + "_";
  return name.starts_with(prefix) && !effect.variables.contains(name) ? std::string(name)
                                                                      : prefix + std::string(name);
}

std::string with_slashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

// Members and locals of other kinds may share a spelling with the effect's names, so context decides.
std::string prefix_names(const SourceFile& source, const Effect& effect) {
  const std::vector<Token> tokens = tokenize(source.code);
  std::string code;
  const char* copied = source.code.data();
  bool in_struct = false;
  int skipped_line = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.directive && token.text == "include") skipped_line = token.line;
    const std::string_view before = i > 0 ? tokens[i - 1].text : "";
    const std::string_view after = i + 1 < tokens.size() ? tokens[i + 1].text : "";
    in_struct = token.text == "struct" || (in_struct && token.text != "}");
    const bool member =
        before == "." || (in_struct && before != "[" && (after == ";" || after == "," || after == "["));
    const bool hook_name = i > 1 && tokens[i - 2].text == "HOOKS";
    if (member || hook_name || before == "#" || token.line == skipped_line) continue;
    const bool own =
        after == "(" ? effect.functions.contains(token.text) : effect.variables.contains(token.text);
    if (!own) continue;
    code.append(copied, token.text.data())
        .append(after == "(" ? with_prefix(effect, token.text) : effect.name + "_" + std::string(token.text));
    copied = token.text.end();
  }
  return code.append(copied);
}

}  // namespace

// A file with its names prefixed, and the places where other text goes in.
struct Composer::Prepared {
  struct Splice {
    enum class Kind { Include, Prototypes, Calls, Drop } kind;
    size_t begin, end;
    int line;
    std::string name, arguments;
    mutable Path included;  // found when it is first needed
  };

  Path path;
  std::string code;
  std::vector<Splice> splices;
  std::set<std::string_view> names;

  void find_splices();
};

void Composer::Prepared::find_splices() {
  using enum Splice::Kind;
  const std::vector<Token> tokens = tokenize(code);
  const auto offset = [&](const Token& token) {
    return static_cast<size_t>(token.text.data() - code.data());
  };
  const Token* declaration = nullptr;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is_name()) names.insert(token.text);
    if (!token.directive && declaration == nullptr) declaration = &token;
    const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
    if (token.text == "#" && (next == "include" || next == "version")) {
      const size_t end = std::min(code.find('\n', offset(token)), code.size());
      const size_t open = std::string_view(code).substr(0, end).find('"', offset(token));
      const size_t close = open < end ? code.find('"', open + 1) : end;
      if (next == "include" && close >= end) throw Error({path, token.line}, R"(expected #include "FILE")");
      if (next == "include")
        splices.push_back(
            {Include, offset(token), end, token.line, with_slashes(code.substr(open + 1, close - open - 1))});
      else
        splices.push_back({Drop, offset(token), end, token.line});
    } else if (token.text == "HOOKS" && next == "(" && !token.directive) {
      const auto close = std::find_if(&token + 2, tokens.data() + tokens.size(),
                                      [&](const Token& other) { return other.depth <= token.depth; });
      if (close == tokens.data() + tokens.size() || close < &token + 5 || close->line != token.line) {
        throw Error({path, token.line}, "expected HOOKS(NAME, ARGUMENTS) on one line");
      }
      if (std::find_if(&token + 2, close, [](const Token& other) { return other.text == "HOOKS"; }) != close)
        throw Error({path, token.line}, "one HOOKS cannot be inside another");
      const std::string hook(tokens[i + 2].text);
      splices.push_back({Prototypes, offset(*declaration), offset(*declaration), declaration->line, hook});
      splices.push_back({Calls,
                         offset(token),
                         offset(*close) + 1,
                         token.line,
                         hook,
                         {tokens[i + 4].text.data(), close->text.data()}});
    }
    if (!token.directive && token.depth == 0 && (token.text == ";" || token.text == "}"))
      declaration = nullptr;
  }
  std::ranges::stable_sort(splices, {}, &Splice::begin);
}

// One shader in the making.
class Composer::Assembly {
 public:
  Assembly(Composer& composer, const ShaderRequest& request, const Configuration& configuration)
      : composer_(composer), request_(request), configuration_(configuration) {}

  Shader run() {
    include(composer_.library_.glsl_folder() / "lib/prelude.glsl", {});
    for (const auto& [name, value] : request_.defines) {
      for (const Token& token : tokenize(value)) names_.insert(token.text);
    }
    const size_t declarations = chunks_.size();
    for (const Path& file : request_.files) include(file, {});
    // Hooks come last, so that their files may use any library, even the one that calls them.
    // One of them may call for more.
    for (size_t next = 0; next < hooked_.size();) include(hooked_[next++]->hooks_file(), {});

    std::string header =
        fmt::format("#version {} core\n#define QUALITY {}\n#define SOFTWARE {:d}\n", composer_.glsl_version_,
                    configuration_.quality, configuration_.software);
    for (const auto& [name, value] : request_.defines) header += fmt::format("#define {} {}\n", name, value);
    chunks_.insert(chunks_.begin() + static_cast<std::ptrdiff_t>(declarations),
                   {declare_symbols(names_, composer_.symbols_, configuration_, request_.assume_unset)});
    chunks_.insert(chunks_.begin(), {header});

    Shader shader{request_.files.front()};
    int line = 1;
    for (const Chunk& chunk : chunks_) {
      shader.spans.push_back({line, chunk.file, chunk.line});
      shader.code.append(chunk.text) += '\n';
      line += static_cast<int>(std::ranges::count(chunk.text, '\n')) + 1;
    }
    return shader;
  }

 private:
  struct Chunk {
    std::string text;
    Path file;
    int line = 1;
  };

  void include(const Path& path, const Place& from) {
    if (std::ranges::find(open_, path) != open_.end())
      throw Error(from, fmt::format("{} includes itself, by way of this line", path.string()));
    if (open_.size() >= max_include_depth)
      throw Error(from, fmt::format("includes nest more than {} deep", max_include_depth));
    if (!included_.insert(path).second) return;
    open_.push_back(path);
    const Prepared& file = composer_.prepare(path);
    bytes_ += file.code.size();
    if (included_.size() > max_shader_files || bytes_ > max_shader_bytes) {
      throw Error(from, fmt::format("the shader is over the limit of {} files or {} MiB", max_shader_files,
                                    max_shader_bytes >> 20));
    }
    names_.insert(file.names.begin(), file.names.end());
    Chunk chunk{"", path};
    size_t copied = 0;
    for (const Prepared::Splice& splice : file.splices) {
      chunk.text.append(file.code, copied, splice.begin - copied);
      copied = splice.end;
      if (splice.kind == Prepared::Splice::Kind::Drop) continue;
      chunks_.push_back(std::exchange(chunk, {"", path, splice.line}));
      if (splice.kind == Prepared::Splice::Kind::Include) {
        if (splice.included.empty())
          splice.included = composer_.resolve_include(splice.name, {path, splice.line});
        include(splice.included, {path, splice.line});
      } else {
        add_hooks(splice);
      }
    }
    chunk.text.append(file.code, copied);
    chunks_.push_back(std::move(chunk));
    open_.pop_back();
  }

  std::vector<const Effect*> callers_order() const {
    std::vector<const Effect*> effects = request_.stack.value_or(configuration_.stacked);
    std::ranges::copy_if(configuration_.running, std::back_inserter(effects),
                         [](const Effect* effect) { return !effect->material; });
    return effects;
  }

  // Each hook gets a line that maps to its definition, so that a wrong signature is reported there.
  void add_hooks(const Prepared::Splice& splice) {
    const bool calls = splice.kind == Prepared::Splice::Kind::Calls;
    if (calls) chunks_.back().text += "{";
    for (const Effect* effect : callers_order()) {
      const SourceFunction* hook = effect->find_hook(splice.name);
      if (hook == nullptr) continue;
      const std::string name = with_prefix(*effect, splice.name);
      std::string& text = chunks_.emplace_back(Chunk{"", effect->hooks_file(), hook->line}).text;
      if (!calls) {
        text = fmt::format("void {} {};", name, hook->prototype.substr(hook->prototype.find('(')));
        if (std::ranges::count(hooked_, effect) == 0) hooked_.push_back(effect);
        continue;
      }
      if (effect->material && !request_.stack) {
        const std::string_view record = composer_.symbols_.find(effect->name + "_in_record")->first;
        names_.insert(record);
        text = fmt::format("if (material_stacks({})) ", record);
      }
      text += fmt::format("{}({});", name, splice.arguments);
    }
    if (calls) chunks_.back().text += "}";
  }

  Composer& composer_;
  const ShaderRequest& request_;
  const Configuration& configuration_;
  std::vector<Chunk> chunks_;
  std::vector<Path> open_;
  std::set<Path> included_;
  size_t bytes_ = 0;
  std::set<std::string_view> names_;
  std::vector<const Effect*> hooked_;
};

Place Shader::place_of(int line) const {
  const auto after = std::ranges::upper_bound(spans, line, {}, &Span::first_line);
  if (after == spans.begin() || (after - 1)->file.empty()) return {main};
  return {(after - 1)->file, (after - 1)->line_in_file + line - (after - 1)->first_line};
}

Composer::Composer(const Library& library, Inputs& inputs, int glsl_version)
    : library_(library), inputs_(inputs), glsl_version_(glsl_version), symbols_(collect_symbols(library)) {}

Composer::~Composer() = default;

Shader Composer::compose(const ShaderRequest& request, const Configuration& configuration) {
  return Assembly(*this, request, configuration).run();
}

const Composer::Prepared& Composer::prepare(const Path& file) {
  if (const auto found = prepared_.find(file); found != prepared_.end()) return *found->second;
  auto prepared = std::make_unique<Prepared>(Prepared{file});
  const Effect* owner = library_.find(file.parent_path().filename().string());
  if (owner != nullptr && owner->error && owner->folder == file.parent_path()) throw Error(*owner->error);
  if (owner != nullptr && owner->sources.contains(file)) {
    prepared->code = prefix_names(owner->sources.at(file), *owner);
  } else {
    SourceFile source = parse_source(inputs_.text(file, max_glsl_bytes), file);
    if (!source.params.empty())
      throw Error(source.params[0].place, "parameters can be declared only in an effect's own folder");
    prepared->code = std::move(source.code);
  }
  prepared->find_splices();
  std::erase_if(prepared->names, [&](std::string_view name) { return !symbols_.contains(name); });
  return *(prepared_[file] = std::move(prepared));
}

// Beside the including file, then "EFFECT/FILE", then under glsl/.
Path Composer::resolve_include(const std::string& name, const Place& place) {
  std::vector<Path> candidates{Path(place.file).parent_path() / name};
  const size_t slash = name.find('/');
  if (const Effect* effect = library_.find(name.substr(0, slash));
      effect != nullptr && slash != std::string::npos) {
    candidates.push_back(effect->folder / name.substr(slash + 1));
  }
  candidates.push_back(library_.glsl_folder() / name);
  for (const Path& candidate : candidates) {
    Path path = candidate.lexically_normal();
    if (prepared_.contains(path)) return path;
    if (inputs_.watch(path) != Stamp{}) return path;
  }
  throw Error(place, fmt::format(R"(cannot find the included file "{}")", name));
}

}  // namespace grotto
