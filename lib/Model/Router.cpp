#include "Router.h"

#include "ImportedLogic.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <set>

namespace gemm {

static const Nearest &tableOf(const Library &library) {
  return *library.selector->front().getIf<Nearest>();
}

static Library joinTables(std::span<const Library *const> members) {
  Library joined;
  joined.name = members.front()->name;
  Nearest table{tableOf(*members.front()).metric};
  for (const Library *member : members) {
    for (const Nearest::Row *row : tableOf(*member).rowsByPosition())
      table.rows.push_back({row->size,
                            SolutionId(row->solution + joined.solutions.size()),
                            row->speed, std::ssize(table.rows)});
    for (const Solution &solution : member->solutions)
      joined.solutions.push_back({solution.name, {}, solution.requirement});
  }
  table.sortRows();
  joined.selector.emplace().push_back({std::move(table)});
  return joined;
}

static bool hasRow(const Nearest &table, const Size &size) {
  auto equal = std::ranges::equal_range(
      table.rows, table.keyOf(size), {},
      [&](const Nearest::Row &row) { return table.keyOf(row.size); });
  return std::ranges::find(equal, size, &Nearest::Row::size) != equal.end();
}

/// The more specific comes first.
static auto searchRankOf(const Router::Stage &stage) {
  const Applicability &own = stage.applicability;
  int apuRank = !own.isApu ? 2 : *own.isApu ? 0 : 1;
  return std::tuple(own.device.empty(), own.device, apuRank, -own.computeUnits,
                    !own.isExperimental, !own.isPerComputeUnit,
                    -own.precedence);
}

std::pair<const Library *, SolutionId>
Router::Stage::ownerOf(SolutionId solution) const {
  auto owner = members.begin();
  for (; solution >= std::ssize((*owner)->solutions); ++owner)
    solution -= SolutionId((*owner)->solutions.size());
  return {*owner, solution};
}

Router::Router(std::span<const Library> libraries, ConventionsOf conventionsOf,
               Hardware asking, LoneLibrary lone)
    : conventionsOf(conventionsOf), hardware(std::move(asking)),
      servesAnyType(lone == LoneLibrary::ServesAnyType &&
                    libraries.size() == 1) {
  std::map<std::string, size_t> stageOfTable;
  for (const Library &library : libraries) {
    const Conventions &conventions = conventionsOf(library);
    for (auto [name, kind] : conventions.runTimeLabels())
      runTimeLabels.emplace(name, kind);
    Applicability own = conventions.applicabilityOf(library);
    if (!own.matches(hardware))
      continue;
    size_t stage = stages.size();
    if (own.tableKey)
      stage = stageOfTable.try_emplace(*own.tableKey, stage).first->second;
    if (stage == stages.size())
      stages.push_back({{}, std::move(own)});
    stages[stage].members.push_back(&library);
  }
  // A library's own label means what its user said.
  for (const Library &library : libraries)
    for (const auto &[name, value] : library.labels)
      runTimeLabels.erase(name);
  std::ranges::stable_sort(stages, {}, searchRankOf);
  for (Stage &stage : stages)
    if (stage.members.size() > 1)
      stage.joined = joinTables(stage.members);
}

std::optional<std::pair<int, bool>>
Router::mismatchOf(const Library &library, const CallKind &kind) const {
  for (const auto &[name, value] : kind.labels)
    if (labelOf(library.labels, name) != value && !runTimeLabels.contains(name))
      return std::nullopt;
  bool hasUnaskedLabels =
      std::ranges::any_of(library.labels, [&](const auto &label) {
        return label.first != kTypeLabel && !kind.labels.contains(label.first);
      });

  // Beside a type label, the library's element types are only stand-ins.
  TypePattern type = kind.type;
  if (library.labels.contains(kTypeLabel)) {
    if (type.input && !kind.labels.contains(kTypeLabel))
      return std::nullopt;
    type = {.transA = type.transA, .transB = type.transB};
  }
  std::optional<int> mismatch =
      servesAnyType
          ? 0
          : conventionsOf(library).mismatchOf(library, {type, kind.labels});
  return mismatch ? std::optional(std::pair(*mismatch, hasUnaskedLabels))
                  : std::nullopt;
}

CallKind Router::withoutArguments(CallKind kind) const {
  std::erase_if(kind.labels, [&](const auto &label) {
    auto known = runTimeLabels.find(label.first);
    return known != runTimeLabels.end() &&
           known->second == RunTimeLabel::Kind::Argument;
  });
  return kind;
}

/// No GPU has two counts, so one count's logic never falls through to
/// another's.
void Router::keepOneComputeUnitCount(std::vector<const Stage *> &found) {
  std::map<std::string, std::set<int64_t, std::greater<>>> countsByDevice;
  for (const Stage *stage : found)
    if (isImportedLogic(stage->members.front()->metadata))
      countsByDevice[stage->applicability.device].insert(
          stage->applicability.computeUnits);
  for (const auto &[device, counts] : countsByDevice) {
    if (counts.size() < 2)
      continue;
    int64_t taken = *counts.begin();
    std::erase_if(found, [&](const Stage *stage) {
      const Applicability &own = stage->applicability;
      return own.device == device && own.computeUnits &&
             own.computeUnits != taken;
    });
    std::vector<std::string> names;
    for (int64_t count : counts)
      names.push_back(count ? concat(count) : "any number");
    guessed.insert(concat("the logic for ", device,
                          " depends on the compute units (", join(names, ", "),
                          "), and that for ", taken,
                          " is taken; choose with --compute-units"));
  }
}

const std::vector<const Router::Stage *> &
Router::candidatesFor(const CallKind &kind, bool asksPerComputeUnit) {
  auto [entry, isNew] =
      candidates.try_emplace({withoutArguments(kind), asksPerComputeUnit});
  if (!isNew)
    return entry->second;

  // Whoever gives only such logic, or builds rules from such results, means it.
  bool hasNoOther = std::ranges::all_of(stages, [](const Stage &stage) {
    return stage.applicability.isPerComputeUnit;
  });
  std::map<std::tuple<std::pair<int, bool>, bool, bool>,
           std::vector<const Stage *>>
      bySuitability;
  for (const Stage &stage : stages) {
    const Applicability &own = stage.applicability;
    const Library &library = *stage.members.front();
    if (own.isPerComputeUnit &&
        !hardware.perComputeUnit.value_or(asksPerComputeUnit || hasNoOther ||
                                          !isImportedLogic(library.metadata)))
      continue;
    if (auto mismatch = mismatchOf(library, kind))
      bySuitability[{*mismatch, own.isExperimental && !hardware.experimental,
                     own.isForSpecialCalls}]
          .push_back(&stage);
  }
  if (!bySuitability.empty())
    entry->second = std::move(bySuitability.begin()->second);
  if (!hardware.computeUnits)
    keepOneComputeUnitCount(entry->second);
  return entry->second;
}

std::vector<const Library *> Router::librariesFor(const CallKind &kind) {
  std::vector<const Library *> found;
  for (const Stage *stage : candidatesFor(kind))
    std::ranges::copy(stage->members, std::back_inserter(found));
  return found;
}

std::vector<std::string> Router::typesFor(const CallKind &kind) {
  std::set<std::string> names;
  for (const Stage *stage : candidatesFor(kind))
    names.insert(stage->members.front()->problem.str());
  // A call that gives its type's full name means that one, although it may fall
  // through to plainer types.
  if (!names.empty() && kind.type.isNamed())
    return {kind.type.resolve().str()};
  return {names.begin(), names.end()};
}

std::vector<std::string> Router::devicesFor(const CallKind &kind) {
  std::set<std::string> names;
  for (const Stage *stage : candidatesFor(kind))
    names.insert(stage->applicability.device);
  names.erase("");
  return {names.begin(), names.end()};
}

TypePattern Router::meantBy(const CallKind &kind) {
  auto [meant, isNew] = meanings.try_emplace(withoutArguments(kind), kind.type);
  if (isNew && typesFor(kind).size() > 1)
    meant->second = TypePattern::of(kind.type.resolve());
  return meant->second;
}

/// A label that tells the two apart; empty if there is none.
static std::string labelBetween(const Library &first, const Library &second) {
  Labels all = first.labels;
  all.insert(second.labels.begin(), second.labels.end());
  for (const auto &[name, value] : all)
    if (labelOf(first.labels, name) != labelOf(second.labels, name))
      return name;
  return "";
}

Status Router::checkUnambiguous(const CallKind &stated) {
  CallKind kind(meantBy(stated), stated.labels);
  if (candidatesFor(kind).empty())
    kind = stated;
  std::vector<const Library *> found = librariesFor(kind);
  if (found.size() < 2)
    return {};
  // Another run time's logic has an order of its own, which is no accident.
  std::vector<std::string> rivals{quote(found[0]->name), quote(found[1]->name)};
  if (std::ranges::any_of(found, isImportedLogic, &Library::metadata)) {
    if (std::vector<std::string> devices = devicesFor(kind); devices.size() > 1)
      return Error{concat("there is logic for ", join(devices, ", "),
                          "; choose one with --architecture")};
    rivals = typesFor(kind);
  }
  if (rivals.size() < 2)
    return {};
  if (std::string label = labelBetween(*found[0], *found[1]); !label.empty())
    return Error{concat("both ", rivals[0], " and ", rivals[1],
                        " could answer; state the label ", quote(label),
                        " in a column, or with --label ", label, "=VALUE")};
  return Error{concat("both ", rivals[0], " and ", rivals[1],
                      " could answer; add type, trans_a and trans_b columns, "
                      "or choose with --library")};
}

Route Router::route(Call call) {
  call.type = meantBy(call);
  return routeAsStated(call);
}

static Route routeTo(const Router::Stage &stage,
                     const Evaluator::Decision &decision) {
  if (decision.solution == kNoSolution)
    return {};
  auto [library, solution] = stage.ownerOf(decision.solution);
  return {library, solution,
          decision.row ? std::optional(*decision.row) : std::nullopt};
}

bool Router::allows(const Route &route, const Call &call) const {
  const Library &library = *route.library;
  return conventionsOf(library).allows(
      library, library.solutions[route.solution], call, hardware);
}

std::vector<Route> Router::answersOf(const Stage &stage, const Call &call,
                                     size_t count) const {
  std::vector<Route> routes;
  // An argument seldom rules out more than a few answers.
  for (size_t depth = count; routes.size() < count; depth *= 4) {
    std::vector<Evaluator::Decision> ranking =
        stage.compiled().rank(call.size, depth);
    routes.clear();
    for (const Evaluator::Decision &decision : ranking)
      if (Route route = routeTo(stage, decision);
          routes.size() < count && allows(route, call))
        routes.push_back(std::move(route));
    if (ranking.size() < depth)
      break;
  }
  return routes;
}

Route Router::routeAsStated(const Call &call) {
  Route route;
  for (const Stage *stage : candidatesFor(call, call.cuEfficiency)) {
    if (stage->applicability.tableKey)
      route.isTuned |= hasRow(tableOf(stage->rules()), call.size);
    if (route.library || route.isPredicted)
      continue;
    // Unlike a ranking, a decision may be an illegal one, which callers report.
    Route answer = routeTo(*stage, stage->compiled().decide(call.size));
    if (answer.library && !allows(answer, call)) {
      std::vector<Route> others = answersOf(*stage, call, 1);
      answer = others.empty() ? Route() : others.front();
    }
    if (!answer.library) {
      std::ranges::copy(stage->members, std::back_inserter(route.passedOver));
      route.isPredicted = stage->applicability.isPredicted;
      continue;
    }
    route.library = answer.library;
    route.solution = answer.solution;
    route.row = answer.row;
    route.isTuned |= route.row == call.size;
  }
  return route;
}

std::vector<Route> Router::rank(Call call, size_t count) {
  call.type = meantBy(call);
  std::vector<Route> routes;
  for (const Stage *stage : candidatesFor(call, call.cuEfficiency)) {
    if (stage->applicability.isPredicted)
      break;
    std::ranges::move(answersOf(*stage, call, count - routes.size()),
                      std::back_inserter(routes));
  }
  return routes;
}

} // namespace gemm
