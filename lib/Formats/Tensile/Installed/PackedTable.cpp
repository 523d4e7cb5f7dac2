// A leaf is rewritten as the same part of a logic file, and read as that is.

#include "PackedTable.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/LaunchLimits.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Formats/Tensile/Logic/Solutions.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm::tensile {
namespace {

class LeafReader {
public:
  LeafReader(const Value &leaf, const PackedScope &scope, PackedFile &file)
      : leaf(leaf), scope(scope), file(file), kind(leaf.find("type")->str()) {}

  Result<std::vector<Library>> run() {
    if (kind == "Matching") {
      GEMM_TRY_ASSIGN(const Value *distance, document.entry(leaf, "distance"));
      kind = distance->str();
      GEMM_TRY(forEachOf("table", &LeafReader::addRow));
    } else if (kind == "DecisionTree") {
      GEMM_TRY(forEachOf("trees", &LeafReader::addTree));
      if (const Value *fallback = leaf.find("nullValue"); isTrue(fallback)) {
        GEMM_TRY_ASSIGN(auto found, adopt(*fallback));
        found.first->fallback = found.second;
      }
    } else if (kind == "Single") {
      GEMM_TRY(adopt(leaf));
    } else if (kind == "FreeSize" || kind == "Prediction" ||
               kind == "MLPClassification") {
      kind = kind == "FreeSize" ? kind : "Prediction";
      GEMM_TRY(forEachOf("table", &LeafReader::addListed));
    } else {
      return Error{concat(quote(kind), " is not a known kind of library")};
    }
    std::vector<Library> libraries;
    for (auto &[type, part] : parts) {
      GEMM_TRY(finish(file.types[type], part));
      libraries.push_back(std::move(part.library));
    }
    return libraries;
  }

private:
  /// The leaf's share for one problem type.
  struct Part {
    Library library;
    std::map<int64_t, SolutionId> positions;
    /// Rows or trees.
    Value::List items;
    Value fallback;
  };

  Status forEachOf(const char *key, Status (LeafReader::*add)(const Value &)) {
    GEMM_TRY_ASSIGN(const Value *node, document.entry(leaf, key));
    GEMM_TRY_ASSIGN(const auto *items,
                    document.list(*node, concat("a list for '", key, "'")));
    for (const Value &item : *items)
      GEMM_TRY((this->*add)(item));
    return {};
  }

  /// `reference` is an index, or holds one as its `index` or in its `value`.
  Result<std::pair<Part *, SolutionId>> adopt(const Value &reference) {
    const Value *holder = reference.find("value") ? reference.find("value")
                                                  : &reference,
                *node = holder->find("index") ? holder->find("index") : holder;
    const auto *index = node->getIf<int64_t>();
    auto found = index ? file.solutions.find(*index) : file.solutions.end();
    if (found == file.solutions.end())
      return document.unexpected(*node,
                                 "the index of one of the file's solutions");
    PackedFile::Entry &entry = found->second;
    Part &part = parts[entry.type];
    auto [position, isNew] =
        part.positions.try_emplace(*index, SolutionId(part.positions.size()));
    if (isNew && ++entry.uses > limits::kInstalledReuse)
      return Error{concat("more than ", limits::kInstalledReuse,
                          " tables name solution ", *index)};
    if (isNew)
      part.library.solutions.push_back(entry.solution);
    return std::pair(&part, position->second);
  }

  Status addListed(const Value &reference) {
    GEMM_TRY(adopt(reference));
    return {};
  }

  Status addRow(const Value &row) {
    GEMM_TRY_ASSIGN(auto found, adopt(row));
    GEMM_TRY_ASSIGN(const Value *node, document.entry(row, "key"));
    GEMM_TRY_ASSIGN(const auto *numbers,
                    document.list(*node, "a list of sizes"));
    Value::List key = *numbers;
    // A table that ignores the batch leaves it out.
    if (key.size() == 3)
      key.insert(key.begin() + 2, 1);
    const Value *speed = row.find("speed");
    found.first->items.emplace_back(Value::List{
        std::move(key), Value::List{found.second, speed ? *speed : 0}});
    return {};
  }

  Status addTree(const Value &tree) {
    GEMM_TRY_ASSIGN(auto found, adopt(tree));
    GEMM_TRY_ASSIGN(const Value *nodes, document.entry(tree, "tree"));
    found.first->items.emplace_back(
        Value::Map{{"tree", *nodes}, {"solution", found.second}});
    return {};
  }

  Result<Rules> rulesOf(Part &part, const SelectorReader &reader) const {
    if (kind == "Single")
      return Rules{{Pick{0, /*ifLegal=*/true}}};
    if (kind == "FreeSize" || kind == "Prediction")
      return Rules();
    if (kind == "Range")
      return reader.readRangeRows(std::move(part.items));
    if (kind == "DecisionTree") {
      GEMM_TRY_ASSIGN(const Value *features, document.entry(leaf, "features"));
      return reader.readDecisionTrees(
          Value::List{Value(Value::Map{{"region", {}},
                                       {"features", *features},
                                       {"trees", std::move(part.items)},
                                       {"fallback", part.fallback}})});
    }
    std::optional<Nearest::Metric> metric =
        parseMatchingKind(kind, reader.type.dialect);
    if (!metric)
      return Error{concat(quote(kind), " is not a known kind of table")};
    GEMM_TRY_ASSIGN(Nearest table,
                    reader.readTable(std::move(part.items), *metric));
    return selectorOf(std::move(table), {});
  }

  Status finish(const PackedFile::Type &packedType, Part &part) const {
    Library &library = part.library;
    Value typeMap = packedType.map;
    for (const auto &[key, value] : scope.typeKeys)
      setEntry(typeMap, key.str(), value);
    GEMM_TRY_ASSIGN(Contraction type, Contraction::fromMap(document, typeMap,
                                                           packedType.dialect));
    library.problem = type.problemType();
    library.device = scope.device;
    setForm(library, Form::Installed, type.dialect);
    field(library, "ProblemType") = std::move(typeMap);
    field(library, "LibraryType") = kind;
    field(library, "PerfMetric") = scope.perfMetric;
    if (scope.isApu)
      field(library, "IsAPU") = *scope.isApu;
    for (Solution &solution : library.solutions)
      if (!dealsEvenly(solution.parameters, scope.device.computeUnits))
        solution.requirement = Constraint::never();

    SelectorReader reader{document, type, library};
    GEMM_TRY_ASSIGN(library.selector, rulesOf(part, reader));
    std::vector<Constraint> terms;
    for (const Value *predicate : scope.region) {
      GEMM_TRY_ASSIGN(terms.emplace_back(),
                      reader.readSizeCondition(*predicate));
    }
    if (!terms.empty())
      library.selector = Rules{{When{Constraint::all(std::move(terms)),
                                     std::move(*library.selector)}}};
    return {};
  }

  const Document document = {};
  const Value &leaf;
  const PackedScope &scope;
  PackedFile &file;
  std::string kind;
  std::map<size_t, Part> parts;
};

} // namespace

Result<std::vector<Library>>
readPackedTable(const Value &leaf, const PackedScope &scope, PackedFile &file) {
  return LeafReader(leaf, scope, file).run();
}

} // namespace gemm::tensile
