// What every translation of gemm-translate shares.

#ifndef GEMM_LIB_COMMANDS_TRANSLATION_H
#define GEMM_LIB_COMMANDS_TRANSLATION_H

#include "Command.h"

namespace gemm {

/// Turns one input into files. As MLIR's tools do, it can take the input in
/// parts, and check its diagnostics against `expected-error` comments.
class Translation : public Command {
public:
  void declare(Flags &flags) final;
  Result<int> run() final;

protected:
  using Files = std::vector<SourceFile>;

  virtual void declareOwn(Flags &flags) = 0;
  /// The input that --split-input-file cuts up.
  virtual Input &mainInput() = 0;
  virtual Result<Files> translate(Listener &listener) = 0;

  std::string output = "-";

private:
  Result<Files> translateInParts(Input &input);
  /// Fails if the diagnostics are not the expected ones.
  Result<Files> translateAndVerify(const SourceFile &part);

  bool splitsInput = false, verifiesDiagnostics = false;
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_TRANSLATION_H
