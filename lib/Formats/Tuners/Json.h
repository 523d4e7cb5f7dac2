// JSON as tuners write it.

#ifndef GEMM_LIB_FORMATS_TUNERS_JSON_H
#define GEMM_LIB_FORMATS_TUNERS_JSON_H

#include "gemm/Model/Value.h"
#include "gemm/Support/Files.h"

#include "llvm/Support/JSON.h"
#include <map>

namespace gemm {

struct JsonDocument {
  llvm::json::Object root;
  /// The line of a last cache entry that was cut short and dropped, or 0.
  int64_t droppedLine = 0;
  /// Where each key of `root` stands in the file, since `root` has no order.
  std::map<std::string, size_t> keyOffsets = {};
};

/// Reads an object. Python's bare NaN and Infinity become null, and a Kernel
/// Tuner cache that was never closed ends after its last whole entry.
Result<JsonDocument> parseJson(const SourceFile &file);

/// Whether the file is a JSON object with `key`, found without parsing it.
bool hasTopLevelKey(const SourceFile &file, std::string_view key);

/// The line on which `key` stands in quotes for the time `occurrence`, counted
/// from 0; or 0 if it does not. LLVM's values keep no place of their own.
int64_t lineOfKey(const SourceFile &file, std::string_view key,
                  size_t occurrence = 0);

/// The string at `key`; empty if there is none.
std::string textAt(const llvm::json::Object &object, llvm::StringRef key);

/// A scalar as it is, and anything else as its JSON text.
Value valueOf(const llvm::json::Value &value);

/// A scalar as JSON, and anything else as a string.
std::string jsonTextOf(const Value &value);

/// A number, or the mean of a list of numbers.
std::optional<double> meanOf(const llvm::json::Value *value);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_TUNERS_JSON_H
