// vLLM's configs: for one layer, a Triton config for each of some token counts.
//
// vLLM takes the count that is nearest to the call's, and on a tie the one that
// comes first in the file. A layer of N x K weights is our size N x tokens x K.

#ifndef GEMM_LIB_FORMATS_VLLM_VLLM_H
#define GEMM_LIB_FORMATS_VLLM_VLLM_H

#include "Formats/Common/Format.h"

namespace gemm::vllm {

extern const Format kConfigFormat;

struct Layer {
  /// Output and input features. For experts, the intermediate and the hidden
  /// size.
  int64_t n, k;
};

struct WriteOptions {
  std::vector<Layer> layers;
  int64_t maxTokens = 16384;
  /// Both 0 for a dense layer.
  int64_t experts = 0, topK = 0;
  /// For the files' names, which leave out an empty type or block shape.
  std::string deviceName, dtype;
  std::vector<int64_t> blockShape;
};

/// A file for each layer, with which vLLM chooses as `library` does.
Result<std::vector<SourceFile>> writeConfigs(const Library &library,
                                             const WriteOptions &options,
                                             std::vector<Error> &warnings);

} // namespace gemm::vllm

#endif // GEMM_LIB_FORMATS_VLLM_VLLM_H
