// The parts of a logic file that choose solutions, as rules and back.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_SELECTOR_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_SELECTOR_H

#include "Contraction.h"

#include "gemm/Model/Library.h"

namespace gemm::tensile {

/// A selector that the list form can hold. Either part may be null.
struct TableAndTree {
  const Nearest *table = nullptr;
  const Rules *tree = nullptr;
};
std::optional<TableAndTree> shapeOf(const Library &library);
/// The inverse. An empty table or tree is left out.
Rules selectorOf(Nearest table, Rules tree);

/// What the readers of these parts need to know.
struct SelectorReader {
  const Document &document;
  const Contraction &type;
  const Library &library;

  Result<SolutionId> readPosition(const Value &node) const;
  Result<Nearest> readTable(const Value &node, Nearest::Metric metric) const;
  Result<Rules> readRangeTree(const Value &node, const Value &indexOrder) const;
  Result<Rules> readDecisionTrees(const Value &regions) const;
  /// The rows of hipBLASLt's `Range` logic, each for a box of sizes.
  Result<Rules> readRangeRows(const Value &rows) const;
  /// A predicate on one size, as trees' regions and installed libraries have.
  Result<Constraint> readSizeCondition(const Value &node) const;
};

bool hasRangeRows(const Library &library);

/// The order in which Tensile's analyzer tests indices.
Value defaultIndexOrder(const Contraction &type);
Result<Value> writeTable(const Nearest &table, const Contraction &type);
/// Null if `rules` do more than split single dimensions and pick.
Value writeRangeTree(const Rules &rules, const Value &indexOrder,
                     const Contraction &type);

/// The metadata names solutions where a file gives their positions, so that it
/// stays true when solutions move. These two turn one into the other in tile
/// indices, range rows and decision trees. What names a solution that is gone
/// is dropped.
void referByName(Value &tilesOrRegions, const Library &library);
void referByPosition(Value &tilesOrRegions, const Library &library);
/// Makes the metadata name `newIds[s]` wherever it names solution `s`.
void redirectReferences(Library &library, std::span<const SolutionId> newIds);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_SELECTOR_H
