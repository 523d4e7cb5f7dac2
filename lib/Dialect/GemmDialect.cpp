// Registration, and the format version.

#include "gemm/Dialect/GemmDialect.h"

#include "Syntax.h"
#include "gemm/Dialect/Model.h"
#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

#include "gemm/Dialect/GemmDialect.cpp.inc"

#define GET_OP_CLASSES
#include "gemm/Dialect/GemmOps.cpp.inc"

namespace gemm {
namespace {

struct FormatVersion : DialectVersion {
  int64_t number = 1;
};

/// Stamps bytecode, so that a newer file is refused before its ops are read.
struct VersionStamp : BytecodeDialectInterface {
  explicit VersionStamp(Dialect *dialect) : BytecodeDialectInterface(dialect) {}

  void writeVersion(DialectBytecodeWriter &writer) const override {
    // MLIR's own tools state none. Their files must stay open to release 1,
    // and each library has its own version anyway.
    const FormatVersion oldest;
    const DialectVersion *stated =
        writer.getDialectVersion<GemmDialect>().value_or(&oldest);
    writer.writeVarInt(static_cast<const FormatVersion *>(stated)->number);
  }

  std::unique_ptr<DialectVersion>
  readVersion(DialectBytecodeReader &reader) const override {
    uint64_t version = 0;
    if (failed(reader.readVarInt(version)) ||
        failed(GemmDialect::checkVersion(int64_t(version),
                                         [&] { return reader.emitError(); })))
      return nullptr;
    return std::make_unique<DialectVersion>();
  }
};

} // namespace

int64_t GemmDialect::firstVersionOf(Operation *op) {
  if (auto library = dyn_cast<LibraryOp>(op)) {
    const ProblemType &type = library.getProblem().getValue();
    return std::max({type.input, type.output, type.compute}) >= ElementType::F6
               ? 2
               : 1;
  }
  DictionaryAttr parameters;
  if (auto solution = dyn_cast<SolutionOp>(op))
    parameters = solution.getParametersAttr();
  else if (auto defaults = dyn_cast<DefaultsOp>(op))
    parameters = defaults.getParametersAttr();
  bool hasOtherAttributes = parameters && !toValue(parameters);
  return hasOtherAttributes || isa<LabelsOp, SparseMeasurementsOp>(op) ? 2 : 1;
}

void GemmDialect::stampVersion(Operation *root, BytecodeWriterConfig &config) {
  auto newest = std::make_unique<FormatVersion>();
  root->walk([&](LibraryOp library) {
    newest->number = std::max(newest->number, int64_t(library.getVersion()));
  });
  config.setDialectVersion<GemmDialect>(std::move(newest));
}

LogicalResult
GemmDialect::checkVersion(int64_t version,
                          function_ref<InFlightDiagnostic()> emitError) {
  if (version > kFormatVersion)
    return emitError() << "format version " << version
                       << " is newer than this release reads (up to "
                       << kFormatVersion << "); upgrade GemmSelect";
  if (version < 1)
    return emitError() << "expects a format version of at least 1, got "
                       << version;
  return success();
}

void GemmDialect::initialize() {
  registerAttributes();
  addOperations<
#define GET_OP_LIST
#include "gemm/Dialect/GemmOps.cpp.inc"
      >();
  addInterfaces<VersionStamp>();
}

} // namespace gemm
