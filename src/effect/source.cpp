#include "effect/source.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "effect/declaration.h"

namespace grotto {
namespace {

bool is_word(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

struct SplitText {
  std::string code;
  std::vector<std::string> comments;  // each line's // comment
};

// Text pasted from a web page or a paper has spaces that only look like spaces, and some that do not show.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> swaps{{{"\u00A0", " "},
                                                                                {"\u2002", " "},
                                                                                {"\u2003", " "},
                                                                                {"\u2009", " "},
                                                                                {"\u202F", " "},
                                                                                {"\u200B", ""},
                                                                                {"\uFEFF", ""}}};
  std::string plain;
  while (!text.empty()) {
    const auto is_next = [&](const auto& swap) { return text.starts_with(swap.first); };
    const auto* swap =
        static_cast<unsigned char>(text[0]) < 128 ? swaps.end() : std::ranges::find_if(swaps, is_next);
    plain += swap == swaps.end() ? text.substr(0, 1) : swap->second;
    text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
  }
  return plain;
}

// Drivers choke on some things that editors leave in comments, so none reaches them.
SplitText split_comments(std::string_view text, const Path& path) {
  SplitText split{{}, {""}};
  bool in_block = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest[0] == '\n') {
      split.code += '\n';
      split.comments.emplace_back();
    } else if (rest.starts_with(in_block ? "*/" : "/*")) {
      in_block = !in_block;
      split.code += ' ';
      ++i;
    } else if (in_block) {
      continue;
    } else if (rest.starts_with("//")) {
      const std::string_view comment = rest.substr(0, rest.find('\n'));
      split.comments.back() = comment.substr(2);
      i += comment.size() - 1;
    } else {
      split.code += rest[0];
    }
  }
  if (in_block) throw Error({path, static_cast<int>(split.comments.size())}, "a /* comment is never closed");
  return split;
}

std::string join(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) text.append(token.text) += ' ';
  return text;
}

// Takes note of one top-level declaration, which ends at its ";" or its body's "{".
void read_declaration(std::span<const Token> tokens, const std::vector<std::string>& comments,
                      SourceFile& file) {
  if (tokens.size() < 4) return;
  const Token& last = tokens.back();
  if (last.text == "{") {
    if (tokens[tokens.size() - 2].text != ")") return;
    const auto open = std::ranges::find(tokens, "(", &Token::text);
    if (open == tokens.begin()) return;
    file.functions.push_back(
        {std::string((open - 1)->text), join(tokens.first(tokens.size() - 1)), open->line});
  } else if (tokens[0].text == "const") {
    const auto end = std::ranges::find(tokens, "=", &Token::text);
    const auto name =
        std::ranges::find_if(tokens.begin() + 2, std::max(end, tokens.begin() + 2), &Token::is_name);
    if (name < end) file.constants.emplace_back(name->text);
    for (size_t i = 1; i < tokens.size(); ++i) {
      if (tokens[i].depth == 0 && tokens[i - 1].text == ",") file.constants.emplace_back(tokens[i].text);
    }
  } else if (tokens[0].text == "uniform") {
    file.params.push_back(parse_declaration(tokens.subspan(1), comments[last.line - 1], file.path));
    const auto begin = file.code.begin() + (tokens[0].text.data() - file.code.data());
    std::replace_if(
        begin, begin + (last.text.end() - tokens[0].text.begin()), [](char letter) { return letter != '\n'; },
        ' ');
  }
}

}  // namespace

bool Token::is_name() const {
  return is_word(text[0]) && std::isdigit(static_cast<unsigned char>(text[0])) == 0;
}

std::vector<Token> tokenize(std::string_view code) {
  std::vector<Token> tokens;
  Token next{{}, 1};
  for (size_t i = 0; i < code.size();) {
    const char letter = code[i];
    size_t end = i + 1;
    if (letter == '\n') {
      ++next.line;
      next.directive = next.directive && code[i - 1] == '\\';
    } else if (std::isspace(static_cast<unsigned char>(letter)) == 0) {
      while (is_word(letter) && end < code.size() && is_word(code[end])) ++end;
      next.text = code.substr(i, end - i);
      next.directive |= letter == '#';
      if (!next.directive && (letter == '}' || letter == ')')) --next.depth;
      tokens.push_back(next);
      if (!next.directive && (letter == '{' || letter == '(')) ++next.depth;
    }
    i = end;
  }
  return tokens;
}

SourceFile parse_source(std::string_view text, const Path& path) {
  SplitText split = split_comments(with_plain_spaces(text), path);
  SourceFile file{path, std::move(split.code)};
  std::vector<Token> declaration;
  for (const Token& token : tokenize(file.code)) {
    if (token.directive) continue;
    declaration.push_back(token);
    if (token.depth != 0 || (token.text != ";" && token.text != "{" && token.text != "}")) continue;
    read_declaration(declaration, split.comments, file);
    declaration.clear();
  }
  return file;
}

}  // namespace grotto
