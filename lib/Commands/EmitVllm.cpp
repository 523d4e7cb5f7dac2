// gemm-translate --emit-vllm: rules as the JSON files that vLLM looks up.

#include "Translation.h"

#include "Formats/Vllm/Vllm.h"
#include "gemm/Support/Text.h"

#include <filesystem>

namespace gemm {
namespace {

struct EmitVllm : Translation {
  void declareOwn(Flags &flags) override {
    flags.addLogic(source);
    flags.add("layer", layers, "NxK",
              "A layer's output and input features; may be repeated");
    flags.add("max-tokens", options.maxTokens, "count",
              "Follow the rules up to this many tokens (16384)");
    flags.add("experts", options.experts, "count",
              "The layers are mixtures of this many experts");
    flags.add("top-k", options.topK, "count",
              "The experts that serve each token");
    flags.add("device-name", options.deviceName, "name",
              "For the files' names, in place of the rules' own");
    flags.add("dtype", options.dtype, "name",
              "For the files' names, such as fp8_w8a8");
    flags.add("block-shape", options.blockShape, "n,k",
              "For the files' names, such as 128,128", cl::CommaSeparated);
    flags.addOutput(output,
                    "The folder to write to, or for one layer a .json file");
  }

  Input &mainInput() override { return source.input; }

  Result<Files> translate(Listener &listener) override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
    GEMM_TRY(logic.requireSelectors());
    if (logic.libraries.size() > 1)
      return Error{"choose one of " + logic.names() + " with --library",
                   logic.path};
    const Library &library = logic.libraries.front();
    bool isOneFile = output == "-" || output.ends_with(".json");
    if (isOneFile && layers.size() > 1)
      return Error{"each layer has a file of its own; give -o a folder"};

    vllm::WriteOptions stated = options;
    for (const std::string &text : layers) {
      Result<Size> size = parseSize(text + "x1");
      if (!size.ok() || text.find_first_of("x,") != text.find_last_of("x,"))
        return Error{"expected a layer as NxK, such as 6144x4096, got " +
                     quote(text)};
      stated.layers.push_back({size->m, size->n});
    }
    if (stated.deviceName.empty())
      stated.deviceName = library.device.name;
    if (stated.deviceName.empty() && !isOneFile)
      return Error{"the rules name no device, and vLLM looks for its files by "
                   "that; give --device-name",
                   logic.path};

    std::vector<Error> warnings;
    GEMM_TRY_ASSIGN(Files files, vllm::writeConfigs(library, stated, warnings));
    for (const Error &warning : warnings)
      listener.warn(warning);
    for (SourceFile &file : files)
      file.name = isOneFile
                      ? output
                      : (std::filesystem::path(output) / file.name).string();
    return files;
  }

  LogicOptions source;
  vllm::WriteOptions options;
  std::vector<std::string> layers;
};

RegisterCommand<EmitVllm> toVllm(
    "--emit-vllm", "Write the choices for some layers as vLLM's configs",
    "gemm-translate --emit-vllm rules.mlir --layer 6144x4096 --layer "
    "4096x14336 \\\n    --dtype fp8_w8a8 --block-shape 128,128 -o configs");

} // namespace
} // namespace gemm
