// Reads YAML into values with LLVM's parser.

#include "Yaml.h"

#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace yaml = llvm::yaml;

namespace gemm::tensile {
namespace {

/// How many values a value holds, and how deep they lie.
struct Bulk {
  int64_t values = 1;
  int depth = 0;

  void add(const Value &child);
};

Bulk bulkOf(const Value &value) {
  Bulk bulk;
  if (const auto *list = value.getIf<Value::List>())
    for (const Value &item : *list)
      bulk.add(item);
  if (const auto *map = value.getIf<Value::Map>())
    for (const auto &[key, item] : *map) {
      bulk.add(key);
      bulk.add(item);
    }
  // A long string costs as much memory as many values.
  if (const auto *text = value.getIf<std::string>())
    bulk.values += int64_t(text->size() / sizeof(Value));
  return bulk;
}

void Bulk::add(const Value &child) {
  Bulk inner = bulkOf(child);
  values += inner.values;
  depth = std::max(depth, inner.depth + 1);
}

/// Keeps one entry for each key: the first's place and the last's value.
void dropRepeatedKeys(Value::Map &map) {
  auto outOfOrder = [](const auto &before, const auto &after) {
    const auto *a = before.first.template getIf<std::string>();
    const auto *b = after.first.template getIf<std::string>();
    return !a || !b || *a >= *b;
  };
  // PyYAML sorts keys, so this settles nearly every map.
  if (std::ranges::adjacent_find(map, outOfOrder) == map.end())
    return;
  llvm::StringMap<size_t> places;
  Value::Map distinct;
  for (auto &[key, value] : map) {
    auto [place, isNew] = places.try_emplace(
        concat(key.getIf<std::string>() ? '"' : ' ', key), distinct.size());
    if (isNew)
      distinct.emplace_back(std::move(key), std::move(value));
    else
      distinct[place->second].second = std::move(value);
  }
  map = std::move(distinct);
}

struct Anchors {
  llvm::StringMap<std::pair<Value, Bulk>> byName;
  /// How many values have been copied for them so far.
  int64_t copied = 0;
  /// Whether one stands on the root or on an item of it.
  bool nearRoot = false;
};

class Parser {
public:
  Parser(const SourceFile &file, Anchors &anchors)
      : file(file), stream(file.contents, sources, /*ShowColors=*/false),
        anchors(anchors) {
    sources.setDiagHandler(recordSyntaxError, this);
  }

  Result<Value> parse() {
    yaml::document_iterator document = stream.begin();
    Value root = convert(document->getRoot(), 0);
    if (!failure)
      ++document;
    if (!failure && document != stream.end() &&
        !llvm::isa_and_nonnull<yaml::NullNode>(document->getRoot()))
      fail(document->getRoot(),
           "a second YAML document starts here; put each in a file of its own");
    if (failure)
      return *failure;
    return root;
  }

  /// The line of the node that `path` leads to, or else of one above it.
  int64_t lineOf(llvm::ArrayRef<Value> path) {
    return lineOf(stream.begin()->getRoot(), path);
  }

private:
  static void recordSyntaxError(const llvm::SMDiagnostic &diagnostic,
                                void *context) {
    auto &self = *static_cast<Parser *>(context);
    if (!self.failure)
      self.failure = self.file.error(
          diagnostic.getLineNo(), concat("the YAML is malformed or cut short: ",
                                         diagnostic.getMessage().str()));
  }

  int64_t lineOf(const yaml::Node *node) const {
    const char *start = file.contents.data(),
               *end = start + file.contents.size();
    const char *place = node ? node->getSourceRange().Start.getPointer() : end;
    return 1 + std::count(start, std::clamp(place, start, end), '\n');
  }

  int64_t lineOf(yaml::Node *node, llvm::ArrayRef<Value> path) {
    int64_t line = lineOf(node);
    if (path.empty())
      return line;
    if (auto *sequence = llvm::dyn_cast<yaml::SequenceNode>(node)) {
      int64_t index = 0;
      for (yaml::Node &item : *sequence)
        if (Value(index++) == path.front())
          line = lineOf(&item, path.drop_front());
    } else if (auto *mapping = llvm::dyn_cast<yaml::MappingNode>(node)) {
      for (yaml::KeyValueNode &entry : *mapping)
        if (convert(entry.getKey(), 0) == path.front())
          line = lineOf(entry.getValue(), path.drop_front());
    }
    return line;
  }

  Value fail(const yaml::Node *node, std::string message) {
    if (!failure)
      failure = file.error(lineOf(node), std::move(message));
    return {};
  }

  Value tooDeep(const yaml::Node *node) {
    return fail(node, concat("lists and maps nest deeper than the limit of ",
                             limits::kDataDepth));
  }

  Value convert(yaml::Node *node, int depth) {
    if (!node || failure)
      return fail(node, "the YAML is malformed or cut short");
    if (depth > limits::kDataDepth)
      return tooDeep(node);
    if (!node->getRawTag().empty())
      return fail(node, concat("the tag ", quote(node->getRawTag()),
                               " is not supported; write plain YAML"));
    Value value = convertContents(*node, depth);
    if (llvm::StringRef name = node->getAnchor(); !name.empty()) {
      anchors.nearRoot |= depth <= 1;
      if (Bulk bulk = bulkOf(value); mayCopy(bulk, name))
        anchors.byName[name] = {value, bulk};
    }
    return value;
  }

  Value convertContents(yaml::Node &node, int depth) {
    if (auto *scalar = llvm::dyn_cast<yaml::ScalarNode>(&node))
      return convertScalar(*scalar);
    if (auto *sequence = llvm::dyn_cast<yaml::SequenceNode>(&node)) {
      Value::List items;
      for (auto item = sequence->begin(); item != sequence->end(); ++item) {
        items.push_back(convert(&*item, depth + 1));
        // Moving on would walk the rest of the item, however deep.
        if (failure)
          break;
      }
      return items;
    }
    if (auto *mapping = llvm::dyn_cast<yaml::MappingNode>(&node))
      return convertMapping(*mapping, depth);
    if (auto *alias = llvm::dyn_cast<yaml::AliasNode>(&node))
      return expand(*alias, depth);
    if (auto *block = llvm::dyn_cast<yaml::BlockScalarNode>(&node))
      return block->getValue().str();
    return {};
  }

  static Value convertScalar(const yaml::ScalarNode &scalar) {
    llvm::StringRef raw = scalar.getRawValue();
    bool quoted = raw.starts_with("'") || raw.starts_with("\"");
    // Most scalars are one word, which needs no unfolding.
    if (!quoted && llvm::none_of(raw, [](char c) { return c <= ' '; }))
      return resolvePlainScalar(raw);
    llvm::SmallString<64> storage;
    llvm::StringRef text = scalar.getValue(storage);
    return quoted ? Value(text.str()) : resolvePlainScalar(text);
  }

  Value convertMapping(yaml::MappingNode &mapping, int depth) {
    // Maps at one depth tend to be alike.
    Value::Map entries;
    entries.reserve(lastMapSize[depth]);
    for (yaml::KeyValueNode &entry : mapping) {
      Value key = convert(entry.getKey(), depth + 1);
      Value value = failure ? Value() : convert(entry.getValue(), depth + 1);
      if (failure)
        break;
      const auto *name = key.getIf<std::string>();
      if (const auto *merged = value.getIf<Value::Map>();
          merged && name && *name == "<<")
        entries.insert(entries.begin(), merged->begin(), merged->end());
      else
        entries.emplace_back(std::move(key), std::move(value));
    }
    dropRepeatedKeys(entries);
    entries.shrink_to_fit();
    lastMapSize[depth] = entries.size();
    return entries;
  }

  Value expand(const yaml::AliasNode &alias, int depth) {
    auto anchor = anchors.byName.find(alias.getName());
    if (anchor == anchors.byName.end())
      return failAt(alias.getName(),
                    concat("the alias ", quote(alias.getName()),
                           " has no anchor above it"));
    const auto &[value, bulk] = anchor->second;
    if (depth + bulk.depth > limits::kDataDepth)
      return tooDeep(&alias);
    return mayCopy(bulk, alias.getName()) ? value : Value();
  }

  bool mayCopy(const Bulk &bulk, llvm::StringRef name) {
    anchors.copied += bulk.values;
    if (!failure && anchors.copied > limits::kAliasExpansion)
      failAt(name, concat("aliases expand to more than the limit of ",
                          limits::kAliasExpansion, " values"));
    return !failure;
  }

  /// `name` lies in the file. An alias's own range is that of the next token.
  Value failAt(llvm::StringRef name, std::string message) {
    failure =
        file.error(1 + std::count(file.contents.data(), name.begin(), '\n'),
                   std::move(message));
    return {};
  }

  const SourceFile &file;
  llvm::SourceMgr sources;
  yaml::Stream stream;
  Anchors &anchors;
  std::array<size_t, limits::kDataDepth + 1> lastMapSize{};
  std::optional<Error> failure;
};

/// LLVM's parser keeps every node to the end, at ten times the size of the
/// text. So this cuts a list of lists, as logic files are, before lines that
/// start an inner item. Gives nothing if the text is not such a list.
std::optional<Value::List> parseInPieces(std::string_view text) {
  constexpr size_t kPieceBytes = 64 << 10;
  Anchors anchors;
  Value::List root;
  while (!text.empty()) {
    size_t length =
        std::min(text.find("\n  - ", kPieceBytes), text.size() - 1) + 1;
    bool continues = !root.empty();
    SourceFile piece{"",
                     concat(continues ? "-\n" : "", text.substr(0, length))};
    text.remove_prefix(length);
    Result<Value> parsed = Parser(piece, anchors).parse();
    auto *items = parsed.ok() ? parsed->getIf<Value::List>() : nullptr;
    if (!items || items->empty() || anchors.nearRoot)
      return std::nullopt;
    if (continues) {
      auto *head = root.back().getIf<Value::List>(),
           *tail = items->front().getIf<Value::List>();
      if (!head || !tail)
        return std::nullopt;
      std::ranges::move(*tail, std::back_inserter(*head));
    }
    std::move(items->begin() + int(continues), items->end(),
              std::back_inserter(root));
  }
  return root;
}

/// Appends the indices and keys that lead from `from` to `node`, last first.
bool findPath(const Value &from, const Value &node, Value::List &path) {
  if (&from == &node)
    return true;
  if (const auto *list = from.getIf<Value::List>())
    for (auto [index, item] : llvm::enumerate(*list))
      if (findPath(item, node, path)) {
        path.emplace_back(int64_t(index));
        return true;
      }
  if (const auto *map = from.getIf<Value::Map>())
    for (const auto &[key, item] : *map)
      if (findPath(item, node, path)) {
        path.push_back(key);
        return true;
      }
  return false;
}

} // namespace

Result<Document> Document::parse(const SourceFile &file) {
  Document document;
  document.file = &file;
  if (std::optional<Value::List> items = parseInPieces(file.contents)) {
    document.root = std::move(*items);
    return document;
  }
  Anchors anchors;
  GEMM_TRY_ASSIGN(document.root, Parser(file, anchors).parse());
  return document;
}

Error Document::error(const Value &node, std::string message) const {
  if (!file)
    return {std::move(message)};
  Value::List path;
  findPath(root, node, path);
  std::ranges::reverse(path);
  Anchors anchors;
  return file->error(Parser(*file, anchors).lineOf(path), std::move(message));
}

Error Document::errorAtEnd(std::string message) const {
  return file->error(1 + llvm::StringRef(file->contents).rtrim().count('\n'),
                     std::move(message));
}

Error Document::unexpected(const Value &node, std::string_view what) const {
  return error(node, concat("expected ", what, ", got ", quote(node.str())));
}

Result<const Value::List *> Document::list(const Value &node,
                                           std::string_view what) const {
  static const Value::List none;
  if (const auto *items = node.isNull() ? &none : node.getIf<Value::List>())
    return items;
  return unexpected(node, what);
}

Result<int64_t> Document::integer(const Value &node, std::string_view what,
                                  int64_t least, int64_t most) const {
  const auto *whole = node.getIf<int64_t>();
  if (whole && *whole >= least && *whole <= most)
    return *whole;
  return unexpected(node, concat(what, " from ", least, " to ", most));
}

Result<const Value *> Document::entry(const Value &map,
                                      std::string_view key) const {
  if (const Value *value = map.find(key))
    return value;
  return unexpected(map, concat("a map with the key '", key, "'"));
}

} // namespace gemm::tensile
