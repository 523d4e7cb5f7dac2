#include "Emit.h"

#include "EmitLLVM.h"
#include "Model/ImportedLogic.h"
#include "Selection/Prove/Mistakes.h"
#include "gemm/Selection/Check.h"
#include "gemm/Support/Text.h"
#include "gemm/Target/C.h"
#include "gemm/Target/Python.h"

#include "Target/EntryPoint.h"
#include <algorithm>
#include <filesystem>

namespace gemm {

std::span<const BackEnd> backEnds() {
  static constexpr std::array<BackEnd, 3> kTable{{
      {"--emit-c", "Write the selectors as a C99 header", ".h", emitC},
      {"--emit-python", "Write the selectors as a Python module", ".py",
       emitPython},
      {"--emit-llvm", "Write the selectors as LLVM IR", ".ll", emitLLVM},
  }};
  return kTable;
}

/// Rules edited by hand may never have been checked.
static void warnOfFaults(const Logic &logic, const Library &library,
                         Listener &listener) {
  for (const auto &[message, rule, solution] : findLikelyMistakes(library))
    listener.warn(logic.errorAt(library, message, rule, solution));
  std::vector<Violation> violations = checkRules(library);
  auto illegal =
      std::ranges::find(violations, Violation::Kind::Illegal, &Violation::kind);
  if (illegal != violations.end())
    listener.warn(
        logic.errorAt(library,
                      illegal->describe(library) +
                          "; gemm-opt --gemm-check-rules lists every fault",
                      illegal->rule));
}

Result<std::string> emitCode(const Logic &logic, const BackEnd &backEnd,
                             const std::string &name, Listener &listener) {
  GEMM_TRY(logic.requireSelectors());
  // The faults of imported logic are for `lint`.
  for (const Library &library : logic.libraries)
    if (!isImportedLogic(library.metadata))
      warnOfFaults(logic, library, listener);
  if (name.empty())
    return backEnd.emit(logic.libraries);
  std::vector<Library> renamed = logic.libraries;
  size_t stem = sharedStemOf(renamed).size();
  for (Library &library : renamed)
    library.name = renamed.size() == 1 ? name
                                       : concat(name, stem ? "" : "_",
                                                library.name.substr(stem));
  return backEnd.emit(renamed);
}

Status writeFiles(std::span<const SourceFile> files, const std::string &root) {
  for (const auto &[path, contents] : files) {
    std::filesystem::path folder = std::filesystem::path(path).parent_path();
    std::error_code failure;
    if (path != root)
      std::filesystem::create_directories(folder, failure);
    if (failure)
      return Error{concat("cannot make the folder: ", failure.message()),
                   folder.string()};
    GEMM_TRY(writeFile(path, contents));
  }
  return {};
}

} // namespace gemm
