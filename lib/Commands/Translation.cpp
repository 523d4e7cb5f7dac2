#include "Translation.h"

#include "Driver/Emit.h"
#include "Formats/IR/IRFormat.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/ToolUtilities.h"
#include "llvm/Support/SourceMgr.h"

namespace gemm {
namespace {

/// Turns what a job says into MLIR's diagnostics.
struct DiagnosticListener : Listener {
  explicit DiagnosticListener(mlir::MLIRContext &context) : context(context) {}

  mlir::Location locationOf(const Error &error) const {
    if (error.line == 0)
      return mlir::UnknownLoc::get(&context);
    return mlir::FileLineColLoc::get(&context, error.file, error.line, 1);
  }
  void warn(const Error &warning) override {
    mlir::emitWarning(locationOf(warning), warning.message);
  }
  void error(const Error &error) override {
    mlir::emitError(locationOf(error), error.message);
  }

  mlir::MLIRContext &context;
};

} // namespace

void Translation::declare(Flags &flags) {
  declareOwn(flags);
  flags.add("split-input-file", splitsInput,
            "Translate each part between lines of '// -----' by itself");
  flags.add("verify-diagnostics", verifiesDiagnostics,
            "Check that the diagnostics match the input's expected-* comments");
}

Result<Translation::Files>
Translation::translateAndVerify(const SourceFile &part) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBuffer(part.contents, part.name), {});
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::MLIRContext context(registry, mlir::MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  mlir::SourceMgrDiagnosticVerifierHandler verifier(sources, &context);
  DiagnosticListener listener(context);

  // A job keeps only MLIR's first error, so IR is first parsed here, notes and
  // all.
  const Format *format =
      mainInput().format ? mainInput().format : detectFormat(formats(), part);
  bool isRefused = format == &kIRFormat && prepareIR(part).ok() &&
                   !mlir::parseSourceFile<mlir::ModuleOp>(sources, &context);
  Result<Files> files = isRefused ? Files() : translate(listener);
  if (!files.ok())
    listener.error(files.error());
  if (failed(verifier.verify()))
    return Error{"the diagnostics are not the expected ones", part.name};
  return files.ok() ? std::move(*files) : Files();
}

Result<Translation::Files> Translation::translateInParts(Input &input) {
  GEMM_TRY_ASSIGN(SourceFile whole, input.read());
  bool hasParts =
      splitsInput &&
      whole.contents.find(mlir::kDefaultSplitMarker) != std::string::npos;
  if (hasParts && output.ends_with(".mlirbc"))
    return Error{"bytecode cannot hold several parts; write text", output};
  // A file that stays whole is read from its place, with the files beside it.
  bool isReadInPlace = !hasParts && input.path != "-";
  input.path = whole.name;
  std::map<std::string, std::string> joined;
  auto translatePart = [&](std::unique_ptr<llvm::MemoryBuffer> part,
                           llvm::raw_ostream &) {
    // Empty lines before a part keep the line numbers of the whole.
    const char *start = whole.contents.data();
    std::string text =
        std::string(std::count(start, part->getBufferStart(), '\n'), '\n') +
        part->getBuffer().str();
    if (!isReadInPlace)
      input.contents = text;
    Result<Files> files = verifiesDiagnostics
                              ? translateAndVerify({whole.name, text})
                              : translate(console);
    if (!files.ok())
      console.error(files.error());
    for (const auto &[path, contents] : files.ok() ? *files : Files())
      joined[path] += contents;
    return mlir::success();
  };
  (void)mlir::splitAndProcessBuffer(
      llvm::MemoryBuffer::getMemBuffer(whole.contents, whole.name),
      translatePart, llvm::nulls(), hasParts ? mlir::kDefaultSplitMarker : "");
  Files files;
  for (auto &[path, contents] : joined)
    if (path == "-" || !console.hasErrors)
      files.push_back({path, std::move(contents)});
  return files;
}

Result<int> Translation::run() {
  Input &input = mainInput();
  GEMM_TRY_ASSIGN(Files files, splitsInput || verifiesDiagnostics
                                   ? translateInParts(input)
                                   : translate(console));
  GEMM_TRY(writeFiles(files, output));
  return 0;
}

} // namespace gemm
