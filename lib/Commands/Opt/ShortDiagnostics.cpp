#include "ShortDiagnostics.h"

#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Formats/IRFile.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace gemm {

static constexpr size_t kLongestShown = 2000;

static void printShort(const mlir::Diagnostic &diagnostic) {
  constexpr std::array kSeverities{"note", "warning", "error", "remark"};
  Error error = toError(diagnostic);
  if (error.message.size() > kLongestShown)
    error.message = error.message.substr(0, kLongestShown / 4) + "...";
  if (auto place =
          diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
    llvm::errs() << error.file << ':' << error.line << ':' << place.getColumn()
                 << ": ";
  llvm::errs() << kSeverities[size_t(diagnostic.getSeverity())] << ": "
               << error.message << '\n';
  for (const mlir::Diagnostic &note : diagnostic.getNotes())
    printShort(note);
}

void shortenLongDiagnostics(mlir::DialectRegistry &registry,
                            const SourceFile &file) {
  std::set<int64_t> longLines;
  int64_t number = 0;
  for (llvm::StringRef line : llvm::split(file.contents, '\n'))
    if (++number; line.size() > kLongestShown)
      longLines.insert(number);
  auto isLong = [longLines](const mlir::Diagnostic &diagnostic) {
    Error error = toError(diagnostic);
    return longLines.contains(error.line) ||
           error.message.size() > kLongestShown;
  };
  auto handle = [isLong](mlir::Diagnostic &diagnostic) {
    if (!isLong(diagnostic) && llvm::none_of(diagnostic.getNotes(), isLong))
      return mlir::failure();
    printShort(diagnostic);
    return mlir::success();
  };

  // The dialect loads after MLIR's own handler is in place, so ours comes
  // first.
  struct AddHandler : mlir::DialectExtension<AddHandler, GemmDialect> {
    MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AddHandler)
    explicit AddHandler(decltype(handle) handler)
        : handler(std::move(handler)) {}
    void apply(mlir::MLIRContext *context, GemmDialect *) const override {
      context->getDiagEngine().registerHandler(handler);
    }
    decltype(handle) handler;
  };
  registry.addExtension(mlir::TypeID::get<AddHandler>(),
                        std::make_unique<AddHandler>(handle));
}

} // namespace gemm
