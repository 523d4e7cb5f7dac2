// Rules as vLLM's configs.

#include "Vllm.h"

#include "Formats/Common/Tilings.h"
#include "Formats/Tuners/Json.h"
#include "Model/Configs.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Support/Text.h"

namespace gemm::vllm {

/// vLLM compares every key at every call.
static constexpr size_t kFewEnoughKeys = 400;
static constexpr int64_t kMostTokens = 1 << 20, kMostExperts = 1 << 16;

static Status checkOptions(const WriteOptions &options) {
  if (options.layers.empty())
    return Error{"name each layer with --layer NxK"};
  if (options.maxTokens < 1 || options.maxTokens > kMostTokens)
    return Error{concat("--max-tokens must be from 1 to ", kMostTokens)};
  if ((options.experts || options.topK) &&
      !(1 <= options.topK && options.topK <= options.experts &&
        options.experts <= kMostExperts))
    return Error{
        concat("give both --experts and --top-k, the first from the second to ",
               kMostExperts)};
  if (!options.blockShape.empty() && options.blockShape.size() != 2)
    return Error{"--block-shape takes two extents, such as 128,128"};
  return {};
}

static std::string fileNameOf(Layer layer, const WriteOptions &options) {
  std::string name = options.experts
                         ? concat("E=", options.experts, ",N=", layer.n)
                         : concat("N=", layer.n, ",K=", layer.k);
  // For experts, vLLM takes every kind of H200 for the plain one.
  bool isH200 =
      options.experts && options.deviceName.starts_with("NVIDIA H200");
  name += ",device_name=" + (isH200 ? "NVIDIA H200" : options.deviceName);
  if (!options.dtype.empty())
    name += ",dtype=" + options.dtype;
  if (!options.blockShape.empty())
    name += concat(",block_shape=[", options.blockShape[0], ',',
                   options.blockShape[1], ']');
  std::ranges::replace_if(
      name, [](char letter) { return letter == ' ' || letter == '/'; }, '_');
  return name + ".json";
}

/// For experts, that of the first product: the gate and the up projection of
/// each active expert.
static Size sizeAt(int64_t tokens, Layer layer, const WriteOptions &options) {
  if (!options.experts)
    return {layer.n, tokens, layer.k};
  int64_t rows = tokens * options.topK,
          active = std::min(rows, options.experts);
  return {2 * layer.n, (rows + active - 1) / active, layer.k, active};
}

/// Whether the blocks show that a row-major table was read as it stood.
static bool countsTokensInM(const Library &library) {
  return llvm::any_of(library.solutions, [](const Solution &solution) {
    Tiling blocks = tilingOf(solution.parameters);
    return blocks.m != blocks.n && blocks.m == solution.tiling.m &&
           blocks.n == solution.tiling.n;
  });
}

/// The config as one line of JSON, under the names that vLLM's kernels have.
static std::string jsonOf(const Value::Map &config, Tiling tile) {
  std::vector<std::string> items;
  auto add = [&](const std::string &name, const Value &value) {
    items.push_back(concat(jsonTextOf(name), ": ", jsonTextOf(value)));
  };
  for (auto [name, extent] : {std::pair("BLOCK_SIZE_M", tile.n),
                              {"BLOCK_SIZE_N", tile.m},
                              {"BLOCK_SIZE_K", tile.k}})
    if (extent > 0)
      add(name, extent);
  for (const auto &[key, value] : config) {
    std::string name = plainNameOf(key.str());
    if (!isOneOf(name, "blockm blockn blockk tilem tilen tilek"))
      add(name == "groupm"   ? "GROUP_SIZE_M"
          : name == "splitk" ? "SPLIT_K"
                             : key.str(),
          value);
  }
  return concat('{', join(items, ", "), '}');
}

namespace {

class ConfigWriter {
public:
  ConfigWriter(const Library &library, const WriteOptions &options)
      : library(library), options(options), evaluator(library),
        isUnturned(countsTokensInM(library)) {
    for (auto [solution, config] :
         llvm::zip_equal(library.solutions, configsOf(library))) {
      Tiling tile = solution.tiling;
      if (isUnturned)
        std::swap(tile.m, tile.n);
      configs.push_back(jsonOf(config, tile));
    }
  }

  /// A key on each side of a change leaves no count nearer to a wrong one.
  Result<SourceFile> write(Layer layer, std::vector<Error> &warnings) const {
    SourceFile file{fileNameOf(layer, options)};
    std::vector<SolutionId> choices;
    for (int64_t tokens = 1; tokens <= options.maxTokens; ++tokens) {
      Size size = ourSize(tokens, layer);
      SolutionId choice =
          size.inDomain() ? evaluator.select(size) : kNoSolution;
      if (choice == kNoSolution)
        return Error{concat("the rules have no answer for layer ", layer.n, 'x',
                            layer.k, " at ", countOf(tokens, "token"))};
      if (!library.solutions[choice].tiling.hasTile())
        return Error{concat("solution ", quote(library.solutions[choice].name),
                            " has no tile, so it is no Triton config; build "
                            "the rules with --solutions")};
      choices.push_back(choice);
    }

    std::vector<std::string> lines;
    for (auto [index, choice] : llvm::enumerate(choices))
      if (index == 0 || choices[index - 1] != choice ||
          (index + 1 < choices.size() && choices[index + 1] != choice))
        lines.push_back(concat("    \"", index + 1, "\": ", configs[choice]));
    file.contents = concat("{\n", join(lines, ",\n"), "\n}\n");

    if (lines.size() > kFewEnoughKeys)
      warnings.push_back(
          file.error(0, concat("vLLM will compare ", lines.size(),
                               " keys at each call; lower --max-tokens, or "
                               "build with fewer solutions")));
    for (int64_t tokens = options.maxTokens; tokens <= 2 * options.maxTokens;
         ++tokens)
      if (!library.isLegal(choices.back(), ourSize(tokens, layer))) {
        warnings.push_back(file.error(
            0, concat("vLLM uses the last config beyond --max-tokens too, "
                      "and it is illegal at ",
                      tokens, " tokens")));
        break;
      }
    return file;
  }

private:
  Size ourSize(int64_t tokens, Layer layer) const {
    Size size = sizeAt(tokens, layer, options);
    if (isUnturned)
      std::swap(size.m, size.n);
    return size;
  }

  const Library &library;
  const WriteOptions &options;
  Evaluator evaluator;
  bool isUnturned;
  std::vector<std::string> configs;
};

} // namespace

Result<std::vector<SourceFile>> writeConfigs(const Library &library,
                                             const WriteOptions &options,
                                             std::vector<Error> &warnings) {
  GEMM_TRY(checkOptions(options));
  ConfigWriter writer(library, options);
  std::vector<SourceFile> files;
  for (Layer layer : options.layers) {
    GEMM_TRY_ASSIGN(SourceFile file, writer.write(layer, warnings));
    auto namesake = std::ranges::find(files, file.name, &SourceFile::name);
    if (namesake == files.end())
      files.push_back(std::move(file));
    else if (namesake->contents != file.contents)
      return file.error(
          0, "two layers would share this file, whose name has no K");
  }
  return files;
}

} // namespace gemm::vllm
