#include "Inputs.h"

#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Results.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Support/Text.h"
#include "gemm/Target/RuleWriter.h"

#include <set>

namespace gemm {

ResultsFlags::ResultsFlags(cl::SubCommand &flags)
    : solutions("solutions", cl::sub(flags), cl::value_desc("csv"),
                cl::desc("The solutions' tiles, parameters and requirements")),
      name(
          "name", cl::sub(flags), cl::value_desc("name"),
          cl::desc("The library's name, which generated functions start with")),
      type("type", cl::sub(flags), cl::value_desc("type"), cl::init("f32_NN"),
           cl::desc("The problem type of results that state none (f32_NN)")),
      size("size", cl::sub(flags), cl::value_desc("MxNxK"),
           cl::desc("The size of results that state none")),
      computeUnits("compute-units", cl::sub(flags), cl::value_desc("count"),
                   cl::desc("The device's number of compute units")) {}

Result<ImportOptions> ResultsFlags::options() const {
  if (computeUnits > kMaxExtent)
    return Error{concat("--compute-units can be at most ", kMaxExtent)};
  ImportOptions options{solutions, name, {}, computeUnits};
  GEMM_TRY_ASSIGN(options.defaultType, parseProblemType(type));
  if (!size.empty()) {
    GEMM_TRY_ASSIGN(options.size, parseSize(size));
  }
  return options;
}

Result<std::vector<Library>>
ResultsFlags::import(const std::vector<std::string> &paths) const {
  GEMM_TRY_ASSIGN(ImportOptions stated, options());
  GEMM_TRY_ASSIGN(ImportedResults results, importResults(paths, stated));
  llvm::for_each(results.warnings, warn);
  return std::move(results.libraries);
}

LogicFlags::LogicFlags(cl::SubCommand &flags)
    : logic(cl::Positional, cl::sub(flags), cl::init("-"), cl::desc("LOGIC")),
      library("library", cl::sub(flags), cl::value_desc("name"),
              cl::desc("Use only the library with this name or problem type")),
      rangeTree(
          "range-tree", cl::sub(flags),
          cl::desc(
              "Follow a logic file's range tree where it has no exact row")) {}

static std::string namesOf(const std::vector<Library> &libraries) {
  constexpr size_t kMostShown = 10;
  std::vector<std::string> names;
  for (const Library &library :
       llvm::ArrayRef(libraries).take_front(kMostShown))
    names.push_back(quote(library.name));
  return join(names, ", ") + (libraries.size() > kMostShown ? ", ..." : "");
}

Result<tensile::LogicFiles>
loadLogicWithErrors(const std::string &path,
                    const tensile::ReadOptions &options) {
  GEMM_TRY_ASSIGN(tensile::LogicFiles files, loadLogicFiles(path, options));
  llvm::for_each(files.errors, reportError);
  if (files.libraries.empty() && !files.errors.empty())
    return Error{"no logic could be read from the folder", path};
  return files;
}

Result<std::vector<Library>>
LogicFlags::load(const tensile::ReadOptions &options) const {
  GEMM_TRY_ASSIGN(tensile::LogicFiles files,
                  loadLogicWithErrors(logic, options));
  std::vector<Library> libraries = std::move(files.libraries);
  if (libraries.empty())
    return Error{"there is no logic for that GPU; gemm-select info lists each "
                 "library's device",
                 logic};
  if (rangeTree && llvm::count_if(libraries, tensile::followRangeTree) == 0)
    warn({"--range-tree changes nothing, since no logic file here has one",
          logic});
  if (library.empty())
    return libraries;
  Error unknown{concat("there is no library ", quote(library), ", only ",
                       namesOf(libraries)),
                logic};
  bool isName = llvm::any_of(
      libraries, [&](const Library &each) { return each.name == library; });
  llvm::erase_if(libraries, [&](const Library &each) {
    return (isName ? each.name : each.problem.str()) != library;
  });
  if (libraries.empty())
    return unknown;
  return libraries;
}

Error LogicFlags::severalLibraries(
    const std::vector<Library> &libraries) const {
  return {concat("choose one of the libraries with --library: ",
                 namesOf(libraries)),
          logic};
}

std::vector<size_t> librariesFor(const TypePattern &type,
                                 std::span<const Library> libraries) {
  std::vector<size_t> positions;
  for (size_t position = 0; position < libraries.size(); ++position)
    if (libraries.size() == 1 || type.matches(libraries[position].problem))
      positions.push_back(position);
  return positions;
}

const Library *resultsFor(const Library &logic,
                          std::span<const Library> results) {
  std::set<std::string_view> names;
  for (const Solution &solution : logic.solutions)
    names.insert(solution.name);
  const Library *best = nullptr;
  for (size_t position :
       librariesFor(TypePattern::of(logic.problem), results)) {
    const Library &candidate = results[position];
    if (llvm::any_of(candidate.solutions,
                     [&](const Solution &solution) {
                       return names.contains(solution.name);
                     }) &&
        (!best || candidate.device.name == logic.device.name))
      best = &candidate;
  }
  return best;
}

Result<CallList> readCallsWithWarnings(const std::string &path) {
  GEMM_TRY_ASSIGN(CallList list, readCalls(path));
  llvm::for_each(list.skipped, warn);
  if (list.skippedCount > std::ssize(list.skipped))
    warn({concat("skipped ", countOf(list.skippedCount, "line"), " in all"),
          path});
  return list;
}

Status attachWorkload(std::vector<Library> &libraries,
                      const std::string &path) {
  GEMM_TRY_ASSIGN(CallList list, readCallsWithWarnings(path));
  llvm::erase_if(list.calls, [](const Call &call) {
    return !call.size.inDomain() || call.count == 0;
  });
  if (list.calls.empty())
    return Error{"the workload has no calls", path};
  for (Library &library : libraries) {
    auto isOwn = [&](const Call &call) {
      return call.type.matches(library.problem);
    };
    bool takesAll = libraries.size() == 1 && llvm::none_of(list.calls, isOwn);
    if (takesAll)
      warn({concat("no call is of type ", library.problem,
                   ", so calls of every type count; state the results' type "
                   "with --type"),
            path});
    std::map<Size, int64_t> counts;
    for (const Call &call : list.calls)
      if (takesAll || isOwn(call))
        counts[call.size] =
            Expr::apply(Expr::Kind::Add, counts[call.size], call.count);
    library.workload.clear();
    for (auto [size, calls] : counts)
      library.workload.push_back({size, calls});
  }
  return {};
}

Status requireSelector(const Library &library, const std::string &path) {
  Status checked = checkHasSelector(library);
  return checked.ok() ? checked : Error{checked.error().message, path};
}

} // namespace gemm
