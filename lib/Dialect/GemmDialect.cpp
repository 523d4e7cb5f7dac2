// Registration, and the format version.

#include "gemm/Dialect/GemmDialect.h"

#include "Syntax.h"
#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

#include "gemm/Dialect/GemmDialect.cpp.inc"

#define GET_OP_CLASSES
#include "gemm/Dialect/GemmOps.cpp.inc"

namespace gemm {
namespace {

/// Stamps bytecode, so that a newer file is refused before its ops are read.
struct VersionStamp : BytecodeDialectInterface {
  explicit VersionStamp(Dialect *dialect) : BytecodeDialectInterface(dialect) {}

  void writeVersion(DialectBytecodeWriter &writer) const override {
    // Libraries state their own versions. The stamp rises only if released
    // ops come to be encoded otherwise.
    constexpr uint64_t kEncodingVersion = 1;
    writer.writeVarInt(kEncodingVersion);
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
