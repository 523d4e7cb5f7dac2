// Reads MessagePack a piece at a time, so that a large file is never held
// whole.

#ifndef GEMM_LIB_FORMATS_TENSILE_INSTALLED_MESSAGEPACK_H
#define GEMM_LIB_FORMATS_TENSILE_INSTALLED_MESSAGEPACK_H

#include "gemm/Model/Value.h"
#include "gemm/Support/Result.h"
#include "llvm/BinaryFormat/MsgPackReader.h"

namespace gemm::tensile {

class PackReader {
public:
  /// `bytes` must outlive the reader.
  explicit PackReader(llvm::StringRef bytes) : reader(bytes) {}

  /// The next value, with all that it holds.
  Result<Value> read();
  /// These give the number of entries or items, which the caller reads next.
  Result<size_t> enterMap() { return enter(llvm::msgpack::Type::Map, "a map"); }
  Result<size_t> enterList() {
    return enter(llvm::msgpack::Type::Array, "a list");
  }
  bool isAtEnd();

private:
  Status next(llvm::msgpack::Object &object);
  Result<size_t> enter(llvm::msgpack::Type kind, const char *what);
  Status read(Value &value, int depth);

  llvm::msgpack::Reader reader;
  int64_t valuesRead = 0;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_INSTALLED_MESSAGEPACK_H
