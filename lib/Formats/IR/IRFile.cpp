#include "gemm/Formats/IRFile.h"

#include "IRFormat.h"
#include "Upstream.h"
#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Support/Text.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace gemm {

void registerDialects(DialectRegistry &registry) {
  registry.insert<GemmDialect>();
  registerUpstreamDialects(registry);
}

bool isBytecode(const SourceFile &file) {
  return mlir::isBytecode(llvm::MemoryBufferRef(file.contents, file.name));
}

Result<SourceFile> prepareIR(SourceFile file) {
  if (isBytecode(file) || trim(file.contents).empty())
    return file;
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  GEMM_TRY(checkNestingAndAliases(file));
  return file;
}

Error toError(const Diagnostic &diagnostic) {
  Error error{diagnostic.str()};
  if (auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>()) {
    error.file = place.getFilename().str();
    error.line = place.getLine();
  }
  return error;
}

Status catchFirstError(MLIRContext &context, function_ref<LogicalResult()> job,
                       function_ref<void(const Diagnostic &)> onOther) {
  std::optional<Error> first;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error && !first)
      first = toError(diagnostic);
    else if (diagnostic.getSeverity() != DiagnosticSeverity::Error && onOther)
      onOther(diagnostic);
  });
  if (succeeded(job()))
    return {};
  return first.value_or(Error{"MLIR failed without giving a cause"});
}

Result<OwningOpRef<ModuleOp>> parseIR(SourceFile file, MLIRContext &context) {
  GEMM_TRY_ASSIGN(file, prepareIR(std::move(file)));
  OwningOpRef<ModuleOp> module;
  Status parsed = catchFirstError(context, [&] {
    module = parseSourceString<ModuleOp>(file.contents, &context, file.name);
    return success(bool(module));
  });
  if (parsed.ok())
    return module;
  return parsed.error().file.empty() ? file.error(0, parsed.error().message)
                                     : parsed.error();
}

Status checkSuitsIR(const std::string &path) {
  llvm::StringRef plain = path;
  plain.consume_back(".gz");
  std::string ending = lowercase(llvm::sys::path::extension(plain));
  if (!isOneOf(ending, ".c .cpp .h .hpp .py .ll .csv .json .yaml .yml .html "
                       ".zip .zst .xz .bz2"))
    return {};
  return Error{concat("this would be gemm IR, not a ", ending,
                      " file; write it to a .mlir file, which gemm-translate "
                      "turns into C, Python, LLVM IR or Tensile logic"),
               path};
}

Result<std::string> printIR(ModuleOp module, const std::string &path) {
  GEMM_TRY(checkSuitsIR(path));
  std::string contents;
  llvm::raw_string_ostream stream(contents);
  BytecodeWriterConfig config;
  config.setDesiredBytecodeVersion(GemmDialect::kBytecodeVersion);
  GemmDialect::stampVersion(module, config);
  if (!path.ends_with(".mlirbc"))
    stream << module << '\n';
  else if (failed(writeBytecodeToFile(module, stream, config)))
    return Error{"cannot write the module as bytecode", path};
  return contents;
}

Status saveIR(ModuleOp module, const std::string &path) {
  GEMM_TRY_ASSIGN(std::string contents, printIR(module, path));
  return writeFile(path, contents);
}

} // namespace gemm
