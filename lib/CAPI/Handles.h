// What the handles of the C API hold.

#ifndef GEMM_LIB_CAPI_HANDLES_H
#define GEMM_LIB_CAPI_HANDLES_H

#include "Driver/Inputs.h"
#include "gemm-c/Logic.h"
#include "llvm/ADT/STLExtras.h"

struct GemmError {
  std::string message;
};

struct GemmResults {
  gemm::ResultsOptions options;
  const gemm::Format *format = nullptr;
  gemm::TableMeaning meaning;
  std::string notes;

  /// The options, with the stated format and meaning on each file. Fails if
  /// there is none.
  gemm::Result<gemm::ResultsOptions> toRead() const;
};

namespace gemm {

/// Keeps what a job says, a line each.
struct NoteTaker : Listener {
  void note(const std::string &line) override { text += line + '\n'; }
  void warn(const Error &warning) override { note(warning.str("warning")); }

  std::string text;
};

/// Runs `job` unless one of `arguments` is null.
inline GemmError *attempt(std::initializer_list<const void *> arguments,
                          llvm::function_ref<Status()> job) {
  Status status = llvm::is_contained(arguments, nullptr)
                      ? Error{"a required argument is a null pointer"}
                      : job();
  return status.ok() ? nullptr : new GemmError{status.error().str()};
}

/// What `gemmLogicDescribe` gives.
std::string descriptionOf(const Library &library);

/// The format called `name`, which must serve `role`; null for a null name.
Result<const Format *> formatNamed(const char *name, Role role);

} // namespace gemm

#endif // GEMM_LIB_CAPI_HANDLES_H
