// Answers a problem across many libraries, as Tensile's run time does.

#include "gemm/Formats/Tensile/Lookup.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/Logic/Selector.h"

#include "gemm/Model/Interpreter.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <set>

namespace gemm::tensile {

using AltFp16 = TensileFeatures::AltFp16;

/// Below this many flops, the run time tries CUEfficiency tables unasked.
static constexpr double kSmallProblemFlops = 2.0 * 1500 * 1500 * 1500;

/// Spelled alike for both dialects.
static std::string comparableName(Contraction type) {
  type.dialect = Dialect::Tensile;
  return type.name();
}

/// Whether the library is for calls that are more than a dense GEMM.
static bool isForSpecialCalls(const Library &library) {
  const Value *type = findField(library, "ProblemType");
  return type &&
         (isTrue(type->find("Sparse")) || isTrue(type->find("Gradient")) ||
          isTrue(type->find("GroupedGemm")));
}

static bool hasRow(const Nearest &table, const Size &size) {
  auto equal = std::ranges::equal_range(
      table.rows, table.keyOf(size), {},
      [&](const Nearest::Row &row) { return table.keyOf(row.size); });
  return std::ranges::find(equal, size, &Nearest::Row::size) != equal.end();
}

/// One entry of the search: a library, or tables whose rows are concatenated.
struct Lookup::Shelf {
  explicit Shelf(const Library &library)
      : members{&library}, scope(scopeOf(library)),
        type(contractionOf(library)), typeName(comparableName(type)) {
    if (formOf(library) != Form::Other && shapeOf(library))
      table = shapeOf(library)->table;
  }

  /// Orders the search.
  auto rank() const {
    int apuRank = !scope.isApu ? 2 : *scope.isApu ? 0 : 1;
    bool isEquality = table && table->metric == Nearest::Metric::Equality;
    return std::tuple(scope.architecture.empty(), scope.architecture, apuRank,
                      -scope.computeUnits, !scope.isExperimental(),
                      !scope.isPerComputeUnit(), -int(type.features.altFp16),
                      !isEquality, members.front());
  }

  bool agreesWith(const Shelf &other) const {
    return table && other.table && table->metric == other.table->metric &&
           scope == other.scope && typeName == other.typeName &&
           type.dialect == other.type.dialect &&
           extraFeaturesOf(*members.front()) ==
               extraFeaturesOf(*other.members.front());
  }

  void concatenateTables() {
    pooled.metric = table->metric;
    for (const Library *member : members) {
      for (const Nearest::Row *row : shapeOf(*member)->table->rowsByPosition())
        pooled.rows.push_back(
            {row->size, SolutionId(row->solution + pooledSolutions.size()),
             row->speed, std::ssize(pooled.rows)});
      for (const Solution &solution : member->solutions)
        pooledSolutions.push_back({.requirement = solution.requirement});
    }
    pooled.sortRows();
  }

  void answerByTable(const Size &size, Answer &answer) const {
    const Nearest::Row *row =
        members.size() > 1
            ? findNearest(pooled, pooledSolutions, size)
            : findNearest(*table, members.front()->solutions, size);
    if (!row)
      return;
    const Library *const *owner = members.data();
    for (answer.solution = row->solution;
         answer.solution >= std::ssize((*owner)->solutions); ++owner)
      answer.solution -= SolutionId((*owner)->solutions.size());
    answer.library = *owner;
    answer.row = row->size;
  }

  void answerByRules(const Size &size, Answer &answer) const {
    const Library &library = *members.front();
    std::vector<TraceStep> trace;
    answer.solution = select(library, size, &trace);
    if (answer.solution == kNoSolution)
      return;
    answer.library = &library;
    if (const auto *nearest = trace.back().rule->getIf<Nearest>())
      answer.row = findNearest(*nearest, library.solutions, size)->size;
    else if (trace.back().rule->getIf<Exact>())
      answer.row = size;
    answer.isTuned |= answer.row == size;
  }

  std::vector<const Library *> members;
  Scope scope;
  Contraction type;
  std::string typeName;
  /// Null unless the library is Tensile's and answers by a table alone.
  const Nearest *table = nullptr;
  Nearest pooled;
  std::vector<Solution> pooledSolutions;
};

bool Target::matches(const Library &library) const {
  Scope scope = scopeOf(library);
  const Value *schedule = findField(library, "ScheduleName");
  // As in gfx90a:xnack-, a target may list features.
  std::string wanted =
      lowercase(architecture.substr(0, architecture.find(':')));
  return (wanted.empty() || scope.architecture.empty() ||
          wanted == lowercase(scope.architecture) ||
          (schedule && wanted == lowercase(schedule->str()))) &&
         (!computeUnits || !scope.computeUnits ||
          computeUnits == scope.computeUnits) &&
         (!isApu || !scope.isApu || isApu == scope.isApu);
}

std::vector<std::string> architecturesOf(std::span<const Library> libraries) {
  std::set<std::string> names;
  for (const Library &library : libraries)
    names.insert(scopeOf(library).architecture);
  names.erase("");
  return {names.begin(), names.end()};
}

Lookup::Lookup(std::span<const Library> libraries, Target wanted)
    : target(std::move(wanted)) {
  for (const Library &library : libraries) {
    if (!target.matches(library))
      continue;
    Shelf shelf(library);
    auto same = llvm::find_if(
        shelves, [&](const Shelf &other) { return shelf.agreesWith(other); });
    if (same == shelves.end())
      shelves.push_back(std::move(shelf));
    else
      same->members.push_back(&library);
  }
  std::ranges::sort(shelves, {}, &Shelf::rank);
  for (Shelf &shelf : shelves)
    if (shelf.members.size() > 1)
      shelf.concatenateTables();
}

std::string scopeNameOf(const Library &library) {
  Scope scope = scopeOf(library);
  return concat(scope, ", ", scope.perfMetric, ", ",
                matchingKindOf(metricOf(library)), ", ",
                extraFeaturesOf(library));
}

std::vector<const Library *> inSearchOrder(std::span<const Library> libraries) {
  std::vector<Lookup::Shelf> shelves(libraries.begin(), libraries.end());
  std::ranges::sort(shelves, {}, &Lookup::Shelf::rank);
  std::vector<const Library *> ordered;
  for (const Lookup::Shelf &shelf : shelves)
    llvm::append_range(ordered, shelf.members);
  return ordered;
}

Lookup::Lookup(Lookup &&) noexcept = default;
Lookup::~Lookup() = default;

/// A call for alternative fp16 falls through to the plainer kinds.
static std::vector<std::string> namesServing(Contraction type) {
  std::vector<std::string> names{comparableName(type)};
  while (type.features.altFp16 != AltFp16::Off) {
    type.features.altFp16 = AltFp16(int(type.features.altFp16) - 1);
    names.push_back(comparableName(type));
  }
  return names;
}

const std::vector<const Lookup::Shelf *> &
Lookup::shelvesFor(const TypePattern &type) {
  auto [entry, isNew] = shelvesByType.try_emplace(type);
  std::vector<const Shelf *> &found = entry->second;
  if (!isNew)
    return found;
  std::optional<Contraction> named = Contraction::fromName(type.tensileName);
  std::vector<std::string> names =
      named ? namesServing(*named) : std::vector<std::string>();
  for (const Shelf &shelf : shelves) {
    const ProblemType &problem = shelf.members.front()->problem;
    if (named && !problem.tensileName.empty()
            ? llvm::is_contained(names, shelf.typeName)
            : type.matches(problem))
      found.push_back(&shelf);
  }

  auto dropUnlessAll = [&](auto isSpecial) {
    if (!llvm::all_of(found, isSpecial))
      llvm::erase_if(found, isSpecial);
  };
  // A call that names no features means the type without any.
  if (!named)
    dropUnlessAll([](const Shelf *shelf) {
      return shelf->typeName != tensileNameOf(shelf->members.front()->problem);
    });
  if (!target.experimental)
    dropUnlessAll(
        [](const Shelf *shelf) { return shelf->scope.isExperimental(); });
  dropUnlessAll([](const Shelf *shelf) {
    return isForSpecialCalls(*shelf->members.front());
  });
  return found;
}

std::vector<std::string> Lookup::typesMatching(const TypePattern &type) {
  if (!type.tensileName.empty() && !shelvesFor(type).empty())
    return {type.tensileName};
  std::set<std::string> names;
  for (const Shelf *shelf : shelvesFor(type))
    names.insert(shelf->members.front()->problem.str());
  return {names.begin(), names.end()};
}

Answer Lookup::find(const TypePattern &type, const Size &size,
                    bool asksPerComputeUnit) {
  const std::vector<const Shelf *> &candidates = shelvesFor(type);
  bool perComputeUnit = target.perComputeUnit.value_or(
      asksPerComputeUnit || size.flops() < kSmallProblemFlops ||
      llvm::all_of(candidates, [](const Shelf *shelf) {
        return shelf->scope.isPerComputeUnit();
      }));
  Answer answer;
  for (const Shelf *shelf : candidates) {
    if (shelf->scope.isPerComputeUnit() && !perComputeUnit)
      continue;
    if (shelf->table)
      answer.isTuned |= hasRow(
          shelf->members.size() > 1 ? shelf->pooled : *shelf->table, size);
    if (answer.library)
      continue;
    if (shelf->table && size.inDomain())
      shelf->answerByTable(size, answer);
    else
      shelf->answerByRules(size, answer);
    if (!answer.library)
      llvm::append_range(answer.passedOver, shelf->members);
  }
  if (answer.row)
    answer.distance = distanceBetween(*answer.row, size);
  return answer;
}

} // namespace gemm::tensile
