// Tables of rows, and what a selector from a logic file consists of.

#include "Selector.h"

#include "Arguments.h"
#include "Fields.h"

#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/SizeRanges.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <cmath>

namespace gemm::tensile {

std::optional<TableAndTree> shapeOf(const Library &library) {
  if (!library.selector)
    return std::nullopt;
  TableAndTree shape;
  llvm::ArrayRef<Rule> rest = *library.selector;
  if (!rest.empty() && rest.front().getIf<Nearest>())
    shape.table = rest.consume_front().getIf<Nearest>();
  if (const auto *when = rest.empty() ? nullptr : rest.front().getIf<When>();
      when && when->condition.isNever()) {
    shape.tree = &when->body;
    rest = rest.drop_front();
  }
  return rest.empty() ? std::optional(shape) : std::nullopt;
}

Rules selectorOf(Nearest table, Rules tree) {
  Rules rules;
  if (!table.rows.empty())
    rules.push_back({std::move(table)});
  if (!tree.empty())
    rules.push_back({When{Constraint::never(), std::move(tree)}});
  return rules;
}

Result<SolutionId> SelectorReader::readPosition(const Value &node) const {
  const auto *position = node.getIf<int64_t>();
  if (position && *position >= 0 && *position < std::ssize(library.solutions))
    return SolutionId(*position);
  return document.unexpected(
      node, concat("the position of one of the file's ",
                   countOf(std::ssize(library.solutions), "solution")));
}

static const Value::List *pairOf(const Value &node) {
  const auto *items = node.getIf<Value::List>();
  return items && items->size() == 2 ? items : nullptr;
}

static Result<Nearest::Row> readRow(const SelectorReader &reader,
                                    const Value &node, IndexDims dims,
                                    bool isGemm) {
  const Document &document = reader.document;
  const Value::List *parts = pairOf(node),
                    *choice = parts ? pairOf(parts->back()) : nullptr;
  if (!choice)
    return document.unexpected(
        node, "a row such as [[m, n, batch, k], [solution, speed]]");

  GEMM_TRY_ASSIGN(const auto *numbers,
                  document.list(parts->front(), "a list of sizes"));
  std::vector<int64_t> key;
  for (const Value &number : *numbers) {
    GEMM_TRY_ASSIGN(key.emplace_back(),
                    document.integer(number, "a size",
                                     key.size() > dims.size() ? INT64_MIN : 0,
                                     INT64_MAX));
  }
  Result<Size> size = sizeOfIndices(key, dims);
  if (!size.ok())
    return document.error(node, size.error().message);

  Nearest::Row row{*size};
  row.extraKey.assign(key.begin() + (isGemm ? std::ssize(dims) : 0), key.end());
  GEMM_TRY_ASSIGN(row.solution, reader.readPosition(choice->front()));
  std::optional<double> speed = numberOf(choice->back());
  if (!speed || std::isnan(*speed))
    return document.unexpected(choice->back(), "a speed");
  row.speed = *speed;
  row.speedIsInteger = choice->back().getIf<int64_t>() != nullptr;
  return row;
}

Result<Nearest> SelectorReader::readTable(const Value &node,
                                          Nearest::Metric metric) const {
  GEMM_TRY_ASSIGN(const auto *rows, document.list(node, "a table of rows"));
  Nearest table{metric};
  std::vector<Dim> dims = type.dims();
  bool isGemm = type.isGemm();
  table.rows.reserve(rows->size());
  for (const Value &item : *rows) {
    GEMM_TRY_ASSIGN(Nearest::Row row, readRow(*this, item, dims, isGemm));
    row.position = std::ssize(table.rows);
    table.rows.push_back(std::move(row));
  }
  table.sortRows();
  return table;
}

Result<Value> writeTable(const Nearest &table, const Contraction &type) {
  std::vector<Dim> dims = type.dims();
  bool isGemm = type.isGemm();
  Value::List rows;
  for (const Nearest::Row *row : table.rowsByPosition()) {
    std::vector<int64_t> key;
    if (isGemm)
      for (Dim dim : dims)
        key.push_back(row->size[dim]);
    llvm::append_range(key, row->extraKey);
    if (Result<Size> size = sizeOfIndices(key, dims);
        !size.ok() || *size != row->size)
      return Error{concat("the row for ", row->size,
                          " cannot be written as a size of ", type.name())};
    bool isInteger = row->speedIsInteger && std::abs(row->speed) < 0x1p63;
    Value speed = isInteger ? Value(int64_t(row->speed)) : Value(row->speed);
    rows.emplace_back(Value::List{Value::List(key.begin(), key.end()),
                                  Value::List{row->solution, speed}});
  }
  return Value(std::move(rows));
}

static constexpr std::array kFieldsThatNameSolutions{"TileSelection", "Library",
                                                     "ExactLogic"};

/// Rewrites each reference to a solution. One that becomes null is dropped.
static void
rewriteReferences(Value &tilesOrRegions,
                  llvm::function_ref<Value(const Value &)> rewrite) {
  auto itemsOf = [](Value *list) {
    return list ? list->getIf<Value::List>() : nullptr;
  };
  auto isLost = [&](Value *reference) {
    return reference && !reference->isNull() &&
           (*reference = rewrite(*reference)).isNull();
  };
  auto dropLost = [&](Value::List *items, auto referenceIn) {
    if (!items)
      return;
    Value::List kept;
    for (Value &item : *items)
      if (!isLost(referenceIn(item)))
        kept.push_back(std::move(item));
    *items = std::move(kept);
  };

  dropLost(itemsOf(findEntry(tilesOrRegions, "TileSelectionIndices")),
           [](Value &item) { return &item; });
  dropLost(itemsOf(&tilesOrRegions), [&](Value &row) {
    Value::List *choice =
        pairOf(row) ? itemsOf(&itemsOf(&row)->back()) : nullptr;
    return choice && !choice->empty() ? &choice->front() : nullptr;
  });
  if (Value::List *regions = itemsOf(&tilesOrRegions))
    for (Value &region : *regions) {
      dropLost(itemsOf(findEntry(region, "trees")),
               [](Value &tree) { return findEntry(tree, "solution"); });
      if (isLost(findEntry(region, "fallback")))
        std::erase_if(*region.getIf<Value::Map>(), [](const auto &entry) {
          return entry.first == Value("fallback");
        });
    }
}

void referByName(Value &tilesOrRegions, const Library &library) {
  rewriteReferences(tilesOrRegions, [&](const Value &reference) {
    const auto *position = reference.getIf<int64_t>();
    bool isPosition =
        position && *position >= 0 && *position < std::ssize(library.solutions);
    return isPosition ? Value(library.solutions[*position].name) : reference;
  });
}

void referByPosition(Value &tilesOrRegions, const Library &library) {
  rewriteReferences(tilesOrRegions, [&](const Value &reference) {
    if (!reference.getIf<std::string>())
      return reference;
    SolutionId position = library.findSolution(reference.str());
    return position == kNoSolution ? Value() : Value(position);
  });
}

void redirectReferences(Library &library, std::span<const SolutionId> newIds) {
  for (const char *name : kFieldsThatNameSolutions)
    if (findField(library, name))
      rewriteReferences(field(library, name), [&](const Value &reference) {
        SolutionId old = library.findSolution(reference.str());
        return old == kNoSolution ? reference
                                  : Value(library.solutions[newIds[old]].name);
      });
}

const Rules *findRangeTree(const Library &library) {
  return shapeOf(library).value_or(TableAndTree()).tree;
}

bool followRangeTree(Library &library) {
  if (!findRangeTree(library))
    return false;
  TableAndTree shape = *shapeOf(library);
  Rules rules = *shape.tree;
  if (shape.table) {
    Nearest exactRows{Nearest::Metric::Equality, shape.table->rows};
    exactRows.sortRows();
    rules.insert(rules.begin(), {std::move(exactRows)});
  }
  library.selector = std::move(rules);
  return true;
}

std::vector<std::string> unjudgedConditions(const Solution &solution) {
  std::vector<std::string> conditions;
  for (const auto &[key, value] : solution.parameters)
    if (auto condition = unjudgedCondition(key, value);
        condition && !llvm::is_contained(conditions, *condition))
      conditions.push_back(*condition);
  return conditions;
}

bool hasDecisionTrees(const Library &library) {
  const Value *kind = findField(library, "LibraryType");
  return kind && *kind == Value("DecisionTree");
}

std::vector<SolutionId> solutionsInUse(const Library &library) {
  std::vector<SolutionId> used =
      referencedSolutions(library.selector.value_or(Rules()));
  if (isTableless(library))
    llvm::append_range(used, llvm::seq(SolutionId(library.solutions.size())));
  // A decision tree that never says yes leaves no rule, but names a solution.
  for (const char *name : kFieldsThatNameSolutions) {
    const Value *part = findField(library, name);
    Value copy = part ? *part : Value();
    rewriteReferences(copy, [&](const Value &reference) {
      used.push_back(library.findSolution(reference.str()));
      return reference;
    });
  }
  llvm::erase(used, kNoSolution);
  llvm::sort(used);
  used.erase(llvm::unique(used), used.end());
  return used;
}

} // namespace gemm::tensile
