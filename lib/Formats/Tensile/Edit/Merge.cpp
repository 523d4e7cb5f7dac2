// Merges new results into a table of tuned sizes.

#include "gemm/Formats/Tensile/Merge.h"

#include "Formats/Tensile/Logic/Arguments.h"
#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"
#include "Formats/Tensile/Logic/Solutions.h"

#include "Formats/Tensile/Logic/Legality.h"
#include "Model/Sampler.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <set>

namespace gemm::tensile {
namespace {

using Row = Nearest::Row;

/// Files do not state their unit, so it is told from the highest speed.
std::optional<std::string> unitOf(const Nearest &table,
                                  const Library &library) {
  double highest = 0;
  for (const Row &row : table.rows)
    if (std::isfinite(row.speed))
      highest = std::max(highest, row.speed);
  if (highest == 0)
    return std::nullopt;
  // No GPU of hipBLASLt's is this slow on a large problem, save in f64.
  constexpr double kSlowestGflops = 3000, kLargeFlops = 1e10;
  if (dialectOf(library) == Dialect::HipBlasLt &&
      library.problem.input != ElementType::F64 && highest > 100 &&
      highest < kSlowestGflops &&
      llvm::any_of(
          table.rows,
          [](const Row &row) {
            return row.speed > 0 && row.size.flops() > kLargeFlops;
          }))
    return "GFLOPS per MHz";
  return highest <= 1     ? "fractions of peak"
         : highest <= 100 ? "percent of peak"
                          : "GFLOPS";
}

Result<Nearest> rowsToMerge(const Library &incoming) {
  if (incoming.measurements.empty()) {
    if (std::optional<TableAndTree> shape = shapeOf(incoming))
      return shape->table ? *shape->table : Nearest();
    return Error{"the new logic has neither a table of rows nor measurements"};
  }
  Nearest table;
  Table times = legalMeasurements(incoming);
  for (size_t row = 0; row < times.rows(); ++row)
    if (SolutionId winner = times.fastest(row); winner != kNoSolution)
      table.rows.push_back({times.size(row), winner,
                            measuredSpeed(incoming, row, winner),
                            int64_t(row)});
  return table;
}

std::set<std::string> instructionSetsOf(const Library &library) {
  std::set<std::string> names;
  for (const Solution &solution : library.solutions)
    if (std::optional<std::string> name = instructionSetOf(solution))
      names.insert(*name);
  return names;
}

/// A GPU that kernels of `incoming` are for, and `base` is not.
std::optional<std::string> foreignInstructionSet(const Library &base,
                                                 const Library &incoming) {
  std::string stated = scopeOf(base).architecture;
  std::set<std::string> own =
      stated.empty() ? instructionSetsOf(base) : std::set{stated};
  if (own.empty() && base.device.name.empty())
    return std::nullopt;
  for (const std::string &name : instructionSetsOf(incoming))
    if (!own.contains(name))
      return name;
  return std::nullopt;
}

/// The solution of `base` that one known only by its name stands for.
SolutionId namesakeIn(const Library &base, const Solution &solution) {
  return isDescribed(solution) ? kNoSolution : base.findSolution(solution.name);
}

/// Tensile could build nothing from a file with one such solution.
Status checkDescribed(const Library &base, const Library &incoming,
                      const Nearest &rows) {
  if (!isImported(base) || base.solutions.empty() ||
      !llvm::all_of(base.solutions, isDescribed))
    return {};
  // A file written by hand may describe its solutions only in part.
  bool isWhole = base.solutions.front().parameters.contains("KernelLanguage");
  auto isBare = [&](const Solution &solution) {
    return formOf(incoming) == Form::Installed ||
           (!isDescribed(solution) && (isWhole || !isImported(incoming)));
  };
  for (const Row &row : rows.rows)
    if (const Solution &solution = incoming.solutions[row.solution];
        isBare(solution) && namesakeIn(base, solution) == kNoSolution)
      return Error{concat(
          "the new solution ", quote(solution.name),
          " has no kernel parameters, so the library could no longer be built; "
          "put the benchmark's solutions YAML beside its CSV")};
  return {};
}

class Merger {
public:
  Merger(Library &base, const Library &incoming, const MergeOptions &options)
      : base(base), incoming(incoming), options(options),
        originalCount(base.solutions.size()), usedBefore(solutionsInUse(base)),
        newIds(incoming.solutions.size(), kNoSolution) {
    TableAndTree shape = *shapeOf(base);
    if (shape.tree)
      tree = *shape.tree;
    for (auto [position, solution] : llvm::enumerate(base.solutions))
      byIdentity.emplace(identityOf(solution), SolutionId(position));
    if (!shape.table)
      return;
    for (const Row &row : shape.table->rows) {
      rowsByKey[keyOf(row)].rows.push_back(row);
      nextPosition = std::max(nextPosition, row.position + 1);
    }
  }

  MergeReport run(const Nearest &newRows) {
    for (const Row *row : newRows.rowsByPosition())
      addRow(*row);
    if (const Rules *newTree = findRangeTree(incoming); newTree && tree.empty())
      adoptTree(*newTree);
    Nearest table{metricOf(base)};
    for (const auto &[key, rivals] : rowsByKey)
      llvm::append_range(table.rows, rivals.rows);
    table.sortRows();
    report.sizesRedirected = sizesRedirectedBy(table);
    makeNamesDistinct(base.solutions);
    base.selector = selectorOf(std::move(table), std::move(tree));
    dropSolutionsLeftUnused();
    return report;
  }

private:
  using Key = std::pair<Size, std::vector<int64_t>>;
  struct Rivals {
    std::vector<Row> rows;
    bool hasNewRow = false;
  };

  /// The run time drops leading dimensions, but not a contraction's indices.
  Key keyOf(const Row &row) const {
    return {row.size, isGemm ? std::vector<int64_t>() : row.extraKey};
  }

  SolutionId adopt(SolutionId solution) {
    SolutionId &id = newIds[solution];
    if (id != kNoSolution)
      return id;
    Solution own = incoming.solutions[solution];
    if (SolutionId namesake = namesakeIn(base, own);
        namesake != kNoSolution && isDescribed(base.solutions[namesake]))
      id = namesake;
    // Results leave out limits that a logic file's keys imply.
    if (formOf(incoming) == Form::Benchmark && isImported(base) &&
        isDescribed(own))
      own.requirement = requirementOf(own.parameters, contractionOf(base),
                                      base.device.computeUnits);
    if (id == kNoSolution)
      id =
          byIdentity.emplace(identityOf(own), SolutionId(base.solutions.size()))
              .first->second;
    // hipBLASLt refuses a solution whose type is not the file's, key for key.
    if (auto type = own.parameters.find("ProblemType");
        type != own.parameters.end() && isImported(base) &&
        dialectOf(base) == Dialect::HipBlasLt)
      type->second = *findField(base, "ProblemType");
    if (id == std::ssize(base.solutions))
      base.solutions.push_back(std::move(own));
    report.solutionsShared += size_t(id) < originalCount;
    return id;
  }

  /// A grid's row also takes the sizes below it, from rows that may have suited
  /// them better.
  int64_t sizesRedirectedBy(const Nearest &table) const {
    const Nearest *old = shapeOf(base)->table;
    if (!table.isGrid() || !old || report.rowsAdded == 0)
      return 0;
    Box box{table.rows.front().size, table.rows.front().size};
    for (const Row &row : table.rows)
      box.include(row.size);
    for (Dim dim : kDims)
      box.least[dim] = std::max<int64_t>(box.least[dim] / 2, 1);
    box.include(box.least);
    SizeSampler sampler(box);
    int64_t redirected = 0;
    for (int64_t drawn = 0; drawn < MergeReport::kSampledSizes; ++drawn) {
      Size size = sampler.inside(Size());
      const Row *before = findNearest(*old, base.solutions, size),
                *now = findNearest(table, base.solutions, size);
      redirected += before && now && before->size != now->size &&
                    before->solution != now->solution;
    }
    return redirected;
  }

  void adoptTree(const Rules &newTree) {
    for (SolutionId solution : referencedSolutions(newTree))
      adopt(solution);
    tree = newTree;
    renumberSolutions(tree, newIds);
  }

  /// Whether `winner` can stand in for `loser` at the size that both are for.
  bool canStandIn(const Row &winner, const Row &loser) const {
    return winner.solution == loser.solution ||
           !base.isLegal(loser.solution, loser.size) ||
           (base.isLegal(winner.solution, winner.size) &&
            assertsNoMore(base.solutions[winner.solution].parameters,
                          base.solutions[loser.solution].parameters));
  }

  void addRow(Row row) {
    row.solution = adopt(row.solution);
    Rivals &rivals = rowsByKey[keyOf(row)];
    bool overrules = options.replace && !rivals.hasNewRow;
    if (!overrules && llvm::any_of(rivals.rows, [&](const Row &old) {
          return old.speed >= row.speed && canStandIn(old, row);
        })) {
      ++report.rowsDeclined;
      return;
    }
    // The new row takes the place of the first that it beats.
    row.position = nextPosition++;
    size_t beaten = std::erase_if(rivals.rows, [&](const Row &old) {
      bool loses = (overrules || old.speed < row.speed) && canStandIn(row, old);
      if (loses)
        row.position = std::min(row.position, old.position);
      return loses;
    });
    ++(beaten > 0 ? report.rowsReplaced : report.rowsAdded);
    rivals.rows.push_back(std::move(row));
    rivals.hasNewRow = true;
  }

  void dropSolutionsLeftUnused() {
    std::vector<SolutionId> usedNow = solutionsInUse(base), kept;
    for (SolutionId solution = 0; solution < std::ssize(base.solutions);
         ++solution) {
      bool isNew = size_t(solution) >= originalCount,
           isUsed = llvm::binary_search(usedNow, solution);
      if (isUsed || (!isNew && !llvm::binary_search(usedBefore, solution)))
        kept.push_back(solution);
      else
        report.solutionsDropped += !isNew;
      report.solutionsAdded += isNew && isUsed;
    }
    // Measurements have no columns for the new solutions.
    if (base.solutions.size() > originalCount)
      base.measurements = Table();
    base.retainSolutions(kept);
    if (report.solutionsAdded + report.solutionsDropped > 0)
      noteSolutionsMoved(base);
  }

  Library &base;
  const Library &incoming;
  const MergeOptions &options;
  bool isGemm = contractionOf(base).isGemm();
  size_t originalCount;
  std::vector<SolutionId> usedBefore, newIds;
  std::map<std::string, SolutionId> byIdentity;
  Rules tree;
  std::map<Key, Rivals> rowsByKey;
  int64_t nextPosition = 0;
  MergeReport report;
};

} // namespace

std::string MergeReport::str() const {
  return concat(countOf(rowsAdded, "row"), " added, ", rowsReplaced,
                " replaced, ", rowsDeclined, " no faster; ",
                countOf(solutionsAdded, "solution"), " added, ",
                solutionsShared, " shared, ", solutionsDropped, " dropped",
                sizesRedirected ? concat("\n  the new grid rows also redirect ",
                                         sizesRedirected, " of ", kSampledSizes,
                                         " other sizes to another solution; an "
                                         "Equality table would redirect none")
                                : "");
}

Status checkMergeable(const Library &base, const Library &incoming) {
  auto refuse = [](const char *what, const std::string &old,
                   const std::string &added) {
    return Error{concat("the ", what, " differ: the library is for ", old,
                        ", and the new results for ", added)};
  };
  Contraction baseType = contractionOf(base), newType = contractionOf(incoming);
  if (baseType.name() != newType.name())
    return refuse("problem types", baseType.name(), newType.name());
  if (formOf(incoming) != Form::Other && baseType.dialect != newType.dialect)
    return baseType.dialect == Dialect::Tensile
               ? refuse("dialects", "Tensile", "hipBLASLt")
               : refuse("dialects", "hipBLASLt", "Tensile");
  // A solution's name shows which features it has, but not their details.
  bool hasNamesOnly =
      !isImported(incoming) && llvm::none_of(incoming.solutions, isDescribed);
  if (formOf(incoming) != Form::Other &&
      (hasNamesOnly ? callFeaturesOf(base).suffixes() !=
                          callFeaturesOf(incoming).suffixes()
                    : extraFeaturesOf(base) != extraFeaturesOf(incoming)))
    return refuse("problem types", extraFeaturesOf(base),
                  extraFeaturesOf(incoming));
  Scope baseScope = scopeOf(base), newScope = scopeOf(incoming);
  if (!incoming.device.name.empty() && baseScope.str() != newScope.str())
    return refuse("architectures", baseScope.str(), newScope.str());
  if (incoming.device.name.empty())
    if (std::optional<std::string> other =
            foreignInstructionSet(base, incoming))
      return refuse("architectures", baseScope.str(), *other);
  if (baseScope.perfMetric != newScope.perfMetric)
    return refuse("units of speed", baseScope.perfMetric, newScope.perfMetric);
  return {};
}

bool searchAlike(const Library &base, const Library &incoming) {
  return metricOf(base) == metricOf(incoming) &&
         isTableless(base) == isTableless(incoming) &&
         (!isTableless(base) || statedKindOf(base) == statedKindOf(incoming)) &&
         hasRangeRows(base) == hasRangeRows(incoming) &&
         hasDecisionTrees(base) == hasDecisionTrees(incoming);
}

Result<MergeReport> mergeInto(Library &base, const Library &incoming,
                              const MergeOptions &options) {
  GEMM_TRY(checkMergeable(base, incoming));
  if (formOf(base) == Form::Installed)
    return Error{"an installed library cannot be edited; merge into its logic "
                 "files, or write an override file"};
  std::optional<TableAndTree> shape = shapeOf(base);
  if (!shape || isTableless(base)) {
    if (isImported(incoming) && base.solutions == incoming.solutions &&
        base.selector == incoming.selector)
      return MergeReport{.solutionsShared = std::ssize(base.solutions)};
    return Error{"the library has no table of rows to merge into; make one "
                 "with gemm-translate --export-tensile, or "
                 "give both old and new results to gemm-select build"};
  }
  GEMM_TRY_ASSIGN(Nearest rows, rowsToMerge(incoming));
  GEMM_TRY(checkDescribed(base, incoming, rows));

  std::optional<std::string> oldUnit =
      shape->table ? unitOf(*shape->table, base) : std::nullopt;
  std::optional<std::string> newUnit =
      incoming.measurements.empty() ? unitOf(rows, incoming) : "GFLOPS";
  bool unitsDiffer =
      oldUnit && newUnit && oldUnit != newUnit && !options.sameUnit;
  if (unitsDiffer && !options.replace)
    return Error{concat("the units of speed differ: the library's look like ",
                        *oldUnit, ", and the new ones like ", *newUnit,
                        "; pass --replace to let new rows win, or --same-unit "
                        "if they can be compared")};
  // One table holds one unit, or the next merge would compare unlike speeds.
  if (unitsDiffer)
    for (Row &row : rows.rows)
      row.speed = 0;
  return Merger(base, incoming, options).run(rows);
}

} // namespace gemm::tensile
