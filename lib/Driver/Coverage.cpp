#include "Coverage.h"

#include "Report/RouteCalls.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include "Model/Router.h"
#include <mutex>

namespace gemm {

/// Keeps only the libraries that the problems can reach.
static Result<std::vector<Library>> openReachable(std::span<const Input> inputs,
                                                  const Hardware &hardware,
                                                  CoverageFindings &findings,
                                                  Listener &listener) {
  std::set<TypePattern> types;
  for (const Call &problem : findings.problems)
    types.insert(problem.type);
  std::mutex mutex;
  std::set<std::string> devices;
  bool hasHardware = false;
  auto isWanted = [&](const Library &library) {
    if (Applicability own = conventionsOf(library).applicabilityOf(library);
        !own.device.empty()) {
      std::lock_guard lock(mutex);
      devices.insert(own.device);
      hasHardware |= own.matches(hardware);
    }
    return mightBeAsked(library, conventionsOf, hardware, types);
  };

  std::vector<Library> libraries;
  for (const Input &input : inputs) {
    Logic logic{{}, input.path};
    Result<LogicFiles> files = readLogic(
        input, {.lookupOnly = true, .wanted = isWanted}, logic.places);
    if (!files.ok() && inputs.size() == 1)
      return files.error();
    for (const Error &error :
         files.ok() ? files->errors : std::vector{files.error()})
      listener.error(findings.unreadable.emplace_back(error));
    if (files.ok())
      logic.libraries = std::move(files->libraries);
    GEMM_TRY(logic.requireSelectors());
    llvm::move(logic.libraries, std::back_inserter(libraries));
  }
  if (!devices.empty() && !hasHardware)
    listener.warn({concat("no logic is for the GPU that --arch and "
                          "--compute-units describe; there is logic for ",
                          llvm::join(devices, ", ")),
                   inputs.front().path});
  return libraries;
}

Result<CoverageFindings> findCoverage(const CoverageOptions &options,
                                      Listener &listener) {
  CoverageFindings findings;
  for (const Input &log : options.logs) {
    GEMM_TRY_ASSIGN(CallList list, openCalls(log, listener));
    llvm::move(list.calls, std::back_inserter(findings.problems));
    llvm::append_range(findings.skipped, list.skipped);
    findings.skippedCount += list.skippedCount;
  }
  findings.problems = distinctProblems(std::move(findings.problems));
  const Hardware &hardware = options.hardware;
  GEMM_TRY_ASSIGN(findings.libraries,
                  openReachable(options.logic, hardware, findings, listener));
  // Labels come from the logic, which is read after the logs.
  Router router(findings.libraries, conventionsOf, hardware);
  for (const Call &problem : findings.problems)
    if (std::vector<const Library *> found =
            router.librariesFor({router.meantBy(problem), problem.labels});
        llvm::any_of(found, [&](const Library *each) {
          return each->labels != found.front()->labels;
        }))
      return Error{concat("the logic has libraries for labels such as ",
                          quote(describe(found.back()->labels)),
                          "; name the log's column with --label HEADING, or "
                          "choose with --label NAME=VALUE"),
                   options.logs.front().path, problem.line};
  findings.coverage = routeCalls(findings.problems, findings.libraries,
                                 conventionsOf, hardware);
  if (!findings.coverage.exactByArchitecture.empty())
    listener.warn(
        {"the logic is for several architectures, and each problem is shown on "
         "the one that serves it best; choose one with --arch"});
  if (!options.against.empty()) {
    GEMM_TRY_ASSIGN(
        findings.otherLibraries,
        openReachable(options.against, hardware, findings, listener));
    findings.other = routeCalls(findings.problems, findings.otherLibraries,
                                conventionsOf, hardware);
  }
  return findings;
}

} // namespace gemm
