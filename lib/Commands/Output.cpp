#include "Output.h"

#include "gemm/Support/Files.h"
#include "gemm/Support/Text.h"

namespace gemm {

llvm::json::Value jsonText(const std::string &text) {
  return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
}

Status printJson(llvm::function_ref<void(llvm::json::OStream &)> write) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, /*IndentSize=*/2);
  write(json);
  return writeFile("-", text + '\n');
}

void writeSize(llvm::json::OStream &json, const Size &size) {
  for (Dim dim : kDims)
    json.attribute(nameOf(dim), size[dim]);
}

std::string describe(const RuleCounts &counts) {
  return concat(
      counts.leaves, counts.leaves == 1 ? " leaf, " : " leaves, ",
      counts.candidates ? countOf(counts.candidates, "candidate") + ", " : "",
      countOf(counts.exactEntries, "exact entry"));
}

} // namespace gemm
