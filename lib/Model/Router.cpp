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
                    !own.isExperimental, !own.perComputeUnit, -own.precedence);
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
    Applicability own = conventionsOf(library).applicabilityOf(library);
    if (!own.matches(hardware))
      continue;
    size_t stage = stages.size();
    if (own.tableKey)
      stage = stageOfTable.try_emplace(*own.tableKey, stage).first->second;
    if (stage == stages.size())
      stages.push_back({{}, std::move(own)});
    stages[stage].members.push_back(&library);
  }
  std::ranges::stable_sort(stages, {}, searchRankOf);
  for (Stage &stage : stages)
    if (stage.members.size() > 1)
      stage.joined = joinTables(stage.members);
}

const std::vector<Router::Candidate> &
Router::candidatesFor(const TypePattern &type, bool asksPerComputeUnit) {
  auto [entry, isNew] = candidates.try_emplace({type, asksPerComputeUnit});
  if (!isNew)
    return entry->second;

  std::map<std::tuple<int, bool, bool>, std::vector<Candidate>> bySuitability;
  for (const Stage &stage : stages) {
    const Library &library = *stage.members.front();
    const Applicability &own = stage.applicability;
    if (std::optional<int> mismatch =
            servesAnyType ? 0
                          : conventionsOf(library).mismatchOf(library, type))
      bySuitability[{*mismatch, own.isExperimental && !hardware.experimental,
                     own.isForSpecialCalls}]
          .push_back({&stage});
  }
  if (bySuitability.empty())
    return entry->second;

  std::vector<Candidate> &found = bySuitability.begin()->second;
  bool hasNoOther = std::ranges::all_of(found, [](const Candidate &each) {
    return each.stage->applicability.perComputeUnit.has_value();
  });
  for (auto &[stage, where] : found) {
    const std::optional<Constraint> &unasked =
        stage->applicability.perComputeUnit;
    if (unasked &&
        !hardware.perComputeUnit.value_or(asksPerComputeUnit || hasNoOther))
      where = hardware.perComputeUnit ? Constraint::never() : *unasked;
  }
  return entry->second = std::move(found);
}

std::vector<const Library *> Router::librariesFor(const TypePattern &type) {
  std::vector<const Library *> found;
  for (const Candidate &candidate : candidatesFor(type))
    std::ranges::copy(candidate.stage->members, std::back_inserter(found));
  return found;
}

std::vector<std::string> Router::typesFor(const TypePattern &type) {
  std::set<std::string> names;
  for (const Candidate &candidate : candidatesFor(type))
    names.insert(candidate.stage->members.front()->problem.str());
  // A call that gives its type's full name means that one, although it may fall
  // through to plainer types.
  if (!names.empty() && type.isNamed())
    return {type.resolve().str()};
  return {names.begin(), names.end()};
}

std::vector<std::string> Router::devicesFor(const TypePattern &type) {
  std::set<std::string> names;
  for (const Candidate &candidate : candidatesFor(type))
    names.insert(candidate.stage->applicability.device);
  names.erase("");
  return {names.begin(), names.end()};
}

TypePattern Router::meantBy(const TypePattern &type) {
  auto [meant, isNew] = meanings.try_emplace(type, type);
  if (isNew && typesFor(type).size() > 1)
    meant->second = TypePattern::of(type.resolve());
  return meant->second;
}

Status Router::checkUnambiguous(const TypePattern &stated) {
  TypePattern type = meantBy(stated);
  if (candidatesFor(type).empty())
    type = stated;
  std::vector<const Library *> found = librariesFor(type);
  if (found.size() < 2)
    return {};
  // Another run time's logic has an order of its own, which is no accident.
  std::vector<std::string> rivals{quote(found[0]->name), quote(found[1]->name)};
  if (std::ranges::any_of(found, isImportedLogic, &Library::metadata)) {
    if (std::vector<std::string> devices = devicesFor(type); devices.size() > 1)
      return Error{concat("there is logic for ", join(devices, ", "),
                          "; choose one with --architecture")};
    rivals = typesFor(type);
  }
  if (rivals.size() < 2)
    return {};
  return Error{concat("both ", rivals[0], " and ", rivals[1],
                      " could answer; add type, trans_a and trans_b columns, "
                      "or choose with --library")};
}

Route Router::route(Call call) {
  call.type = meantBy(call.type);
  return routeAsStated(call);
}

Route Router::routeAsStated(const Call &call) {
  Route route;
  for (const auto &[stage, where] :
       candidatesFor(call.type, call.cuEfficiency)) {
    if (!where.holds(call.size))
      continue;
    if (stage->applicability.tableKey)
      route.isTuned |= hasRow(tableOf(stage->rules()), call.size);
    if (route.library)
      continue;
    if (!stage->evaluator)
      stage->evaluator.emplace(stage->rules());
    auto [solution, row] = stage->evaluator->decide(call.size);
    if (solution == kNoSolution) {
      std::ranges::copy(stage->members, std::back_inserter(route.passedOver));
      continue;
    }
    std::tie(route.library, route.solution) = stage->ownerOf(solution);
    if (row)
      route.row = *row;
    route.isTuned |= route.row == call.size;
  }
  return route;
}

} // namespace gemm
