// Bounds the work that MLIR text can ask for, before MLIR's parser sees it.

#include "IRFormat.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace gemm {
namespace {

class NestingScanner {
public:
  explicit NestingScanner(const SourceFile &file)
      : file(file), rest(file.contents),
        mostAdded(
            std::max(limits::kIRAliasBytes,
                     limits::kIRAliasGrowth * std::ssize(file.contents))) {}

  Status run() {
    for (llvm::StringRef previous, token; !(token = nextToken()).empty();
         previous = token) {
      if (open.empty() && startsStatement(token, previous))
        defined = nullptr;
      if (token.front() == '#' || token.front() == '!')
        meetAlias(token);
      else
        meetPunctuation(token, previous);
      meetOperator(token);
      if (defined)
        defined->bytes += std::ssize(token);
      if (open.size() > limits::kIRDepth)
        return error(concat("brackets are nested deeper than the limit of ",
                            limits::kIRDepth, " levels"));
      if (deepest > limits::kIRChain)
        return error(
            concat("aliases or operators are chained deeper than the limit of ",
                   limits::kIRChain, " levels"));
      if (added > mostAdded || (defined && defined->bytes > mostAdded))
        return error(concat("aliases add more than the limit of ",
                            mostAdded >> 20, " MiB to the file"));
    }
    return {};
  }

private:
  /// What an alias comes to when it is written out.
  struct Expansion {
    int64_t bytes = 0, depth = 0;
    /// A diagnostic walks one location whole, but printing never repeats one.
    bool isLocation = false;
    /// LLVM's metadata, such as debug information, is never written out.
    bool isMetadata = false;
  };

  Error error(std::string message) const {
    llvm::StringRef read =
        llvm::StringRef(file.contents).drop_back(rest.size());
    return file.error(1 + int64_t(read.count('\n')), std::move(message));
  }

  /// A word, a string, `->`, `<=` or one character; empty at the end.
  llvm::StringRef nextToken() {
    while ((rest = rest.ltrim()).starts_with("//"))
      rest = rest.drop_until([](char c) { return c == '\n' || c == '\r'; });
    auto isInWord = [](char c) {
      return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$';
    };
    size_t end = rest.starts_with("->") || rest.starts_with("<=") ? 2 : 1;
    if (rest.starts_with("\"")) {
      while (end < rest.size() && rest[end] != '"')
        end += rest[end] == '\\' ? 2 : 1;
      ++end;
    } else if (rest.starts_with("#") || rest.starts_with("!")) {
      end =
          rest.find_if_not([&](char c) { return isInWord(c) || c == '-'; }, 1);
    } else if (!rest.empty() && isInWord(rest.front())) {
      end = rest.find_if_not(isInWord);
    }
    llvm::StringRef token = rest.take_front(end);
    rest = rest.substr(token.size());
    return token;
  }

  /// Outside brackets, an attribute or a type has a word only after one of
  /// these.
  static bool startsStatement(llvm::StringRef token, llvm::StringRef previous) {
    return (llvm::isAlpha(token.front()) ||
            llvm::StringRef("%\"").contains(token.front())) &&
           !llvm::is_contained({"=", ":", "->", "@", "-"}, previous);
  }

  /// Whether `token` can end a size expression, so that a `<` after it
  /// compares.
  static bool endsExpression(llvm::StringRef token) {
    return llvm::is_contained({"m", "n", "k", "batch", ")"}, token) ||
           llvm::all_of(token, llvm::isDigit);
  }

  void meetPunctuation(llvm::StringRef token, llvm::StringRef previous) {
    if (token == "(" || token == "[" || token == "{" ||
        (token == "<" && !endsExpression(previous))) {
      open += token.front();
      reach(std::ssize(open));
    } else if (token == ">" && open.ends_with('<')) {
      open.pop_back();
    } else if (token == ")" || token == "]" || token == "}") {
      open.resize(open.find_last_not_of('<') + 1);
      open.resize(open.empty() ? 0 : open.size() - 1);
    }
  }

  /// MLIR's affine parser nests one level for each operator, brackets or not.
  void meetOperator(llvm::StringRef token) {
    minusSigns = token == "-" ? minusSigns + 1 : 0;
    if (token == "affine_map" || token == "affine_set")
      isAffine = true;
    else if (token == "{" || token == "}")
      isAffine = false;
    if (token == "," || !isAffine)
      operators = 0;
    else
      operators += llvm::is_contained(
          {"+", "-", "*", "floordiv", "ceildiv", "mod"}, token);
    reach(std::max(minusSigns, operators));
  }

  void meetAlias(llvm::StringRef name) {
    llvm::StringRef ahead = rest;
    bool isDefinition = open.empty() && nextToken() == "=";
    if (isDefinition) {
      llvm::StringRef start = nextToken();
      defined = &(aliases[name] = {.isLocation = start == "loc",
                                   .isMetadata = start.starts_with("#llvm.")});
    }
    rest = ahead;
    if (auto used = aliases.find(name);
        !isDefinition && used != aliases.end()) {
      Expansion expansion = used->second;
      reach(std::ssize(open) + expansion.depth);
      int64_t bytes = expansion.isMetadata ? 0 : expansion.bytes;
      if (defined)
        defined->bytes += bytes;
      else if (!expansion.isLocation)
        added += bytes;
    }
  }

  void reach(int64_t depth) {
    deepest = std::max(deepest, depth);
    if (defined)
      defined->depth = std::max(defined->depth, depth);
  }

  const SourceFile &file;
  llvm::StringRef rest;
  const int64_t mostAdded;
  /// The brackets that are open.
  std::string open;
  llvm::StringMap<Expansion> aliases;
  /// The alias whose definition is being read, if any.
  Expansion *defined = nullptr;
  int64_t deepest = 0, added = 0, minusSigns = 0, operators = 0;
  bool isAffine = false;
};

} // namespace

Status checkNestingAndAliases(const SourceFile &file) {
  return NestingScanner(file).run();
}

} // namespace gemm
