#include "gemm/Formats/IRFile.h"

#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;

namespace gemm {

void registerDialects(DialectRegistry &registry) {
  registry.insert<GemmDialect>();
  registerAllDialects(registry);
  registerAllExtensions(registry);
}

bool isBytecode(const SourceFile &file) {
  return mlir::isBytecode(llvm::MemoryBufferRef(file.contents, file.name));
}

static Status checkNesting(const SourceFile &file) {
  // Generic syntax opens two brackets for each level of rules.
  constexpr int kDeepest = 2 * limits::kRuleDepth + 2 * limits::kDataDepth;
  const std::string &text = file.contents;
  int64_t line = 1;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    char c = text[at];
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\';
    } else if (c == '/' && text[at + 1] == '/') {
      at = std::min(text.find('\n', at), text.size()) - 1;
    } else if (c == '\n') {
      ++line;
    } else if (c == ')' || c == ']' || c == '}') {
      depth = std::max(depth - 1, 0);
    } else if ((c == '(' || c == '[' || c == '{') && ++depth > kDeepest) {
      return file.error(line,
                        concat("brackets are nested deeper than the limit of ",
                               kDeepest, " levels"));
    }
  }
  return {};
}

Result<SourceFile> prepareIR(SourceFile file) {
  if (isBytecode(file) || trim(file.contents).empty())
    return file;
  GEMM_TRY_ASSIGN(file, asText(std::move(file)));
  GEMM_TRY(checkNesting(file));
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

Result<OwningOpRef<ModuleOp>> parseIR(SourceFile file, MLIRContext &context) {
  GEMM_TRY_ASSIGN(file, prepareIR(std::move(file)));
  std::optional<Error> first;
  ScopedDiagnosticHandler keepFirst(&context, [&](Diagnostic &diagnostic) {
    if (!first && diagnostic.getSeverity() == DiagnosticSeverity::Error)
      first = toError(diagnostic);
  });
  if (auto module =
          parseSourceString<ModuleOp>(file.contents, &context, file.name))
    return module;
  Error error = first.value_or(Error{"the file is not valid MLIR"});
  if (error.file.empty())
    error.file = file.name;
  return error;
}

Status saveIR(ModuleOp module, const std::string &path) {
  std::string contents;
  llvm::raw_string_ostream stream(contents);
  if (!path.ends_with(".mlirbc"))
    stream << module << '\n';
  else if (failed(writeBytecodeToFile(module, stream)))
    return Error{"cannot write the module as bytecode", path};
  return writeFile(path, contents);
}

} // namespace gemm
