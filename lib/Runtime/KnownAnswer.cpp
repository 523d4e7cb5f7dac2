#include "KnownAnswer.h"

#include "Geometry.h"
#include "ProgramCache.h"
#include "gemm/Runtime/Elements.h"
#include "gemm/Support/Files.h"
#include "gemm/Support/Text.h"

#include <cmath>
#include <set>

namespace gemm {

KnownAnswer::KnownAnswer(const ProblemType &type, const Size &size)
    : type(type), size(size), a(filled(size.m * size.k, true)),
      b(filled(size.k * size.n, true)), c(filled(size.m * size.n, false)) {}

std::vector<char> KnownAnswer::filled(int64_t elements, bool isRandom) {
  std::uniform_real_distribution<float> uniform(-1, 1);
  std::vector<char> bytes(elements * size.batch * bytesOf(type.input));
  for (int64_t i = 0; i < elements * size.batch; ++i)
    writeElement(type.input, bytes.data(), i, isRandom ? uniform(random) : NAN);
  return bytes;
}

Status KnownAnswer::run(const Kernel &kernel, const cl::Context &context,
                        const cl::CommandQueue &queue, Padder *padder) {
  auto upload = [&](std::vector<char> &bytes) {
    return cl::Buffer(context, CL_MEM_COPY_HOST_PTR, bytes.size(),
                      bytes.data());
  };
  cl::Buffer onDevice[] = {upload(a), upload(b), upload(c)};
  if (!onDevice[0]() || !onDevice[1]() || !onDevice[2]())
    return Error{"cannot allocate the operands"};
  GemmCall call =
      GemmCall::packed(type, size, onDevice[0](), onDevice[1](), onDevice[2]());
  Workspace workspace;
  if (padder) {
    GEMM_TRY_ASSIGN(call, padder->enqueue({}, queue(), call, workspace));
  } else if (!kernel.accepts(call)) {
    return Error{"the size does not meet its `requires`"};
  }
  GEMM_TRY(kernel.enqueue(queue(), call, workspace));
  return checkCl(
      queue.enqueueReadBuffer(onDevice[2], true, 0, c.size(), c.data()),
      "read the result");
}

Status KnownAnswer::check() {
  constexpr int kSamples = 200;
  int64_t count = size.m * size.n * size.batch;
  for (int64_t index = 0; index < count; ++index)
    if (std::isnan(readElement(type.output, c.data(), index)))
      return checkElement(index);
  for (int64_t corner : {int64_t{0}, size.m - 1, count - size.m, count - 1})
    GEMM_TRY(checkElement(corner));
  for (int sample = 0; sample < kSamples; ++sample)
    GEMM_TRY(checkElement(int64_t(random() % count)));
  return {};
}

Status KnownAnswer::checkElement(int64_t index) const {
  double expected = productAt(type, size, a.data(), b.data(), index);
  double actual = readElement(type.output, c.data(), index);
  if (std::abs(actual - expected) <= toleranceOf(type, size.k, expected))
    return {};
  return Error{concat("C[", index % size.m, ", ", index / size.m % size.n,
                      "] is ", actual, ", not ", expected)};
}

/// A whole tile and an edge each way, enough steps of k to use a buffer again,
/// and a batch, as far as the configuration allows.
static Size smallSizeFor(const KernelConfig &config, const ProblemType &type) {
  auto past = [](int64_t extent) { return extent / 16 * 16 + 16; };
  int64_t steps = std::min(config.splitK(), 4) + 2;
  if (config.has("stages"))
    steps *= config.get("stages");
  Size size{past(config.tileM()), past(config.tileN()),
            past(config.tileK() * steps), 2};
  return config.requirement(type).holds(size) ? size : Size{16, 16, size.k};
}

/// The wgmma family shares a matrix evenly among its tiles, and has several
/// ways to copy and to deliver them.
static std::set<Size> wgmmaSizesFor(const KernelConfig &config,
                                    const ProblemType &type) {
  Size small = smallSizeFor(config, type);
  // Whole tiles, and a single step, which is not split.
  Size whole{config.tileM(), config.tileN(), small.k};
  std::set<Size> sizes{small, whole, {whole.m, whole.n, config.tileK()}};
  // Each operand in turn gets lines that start in mid-sector.
  for (const OperandAccess &access : accessesOf(config, type)) {
    Size shortened = small;
    shortened[access.contiguous] -= access.width;
    sizes.insert(shortened);
  }
  return sizes;
}

/// What is wrong with the result; empty if nothing is.
static Result<std::string>
findFault(const cl::Context &callers, const cl::Device &device,
          const ProblemType &type, const KernelConfig &config, bool isPadded) {
  // In a context of its own, the check neither waits for the caller's work nor
  // spoils it by a fault. Some devices allow only one.
  cl_int status = CL_SUCCESS;
  cl::Context context(device, nullptr, nullptr, nullptr, &status);
  if (status != CL_SUCCESS)
    context = callers;
  cl::CommandQueue queue(context, device, 0, &status);
  GEMM_TRY(checkCl(status, "create a queue"));
  GEMM_TRY_ASSIGN(Kernel kernel, Kernel::build(context, device, type, config));
  Size size = smallSizeFor(config, type);
  std::set<Size> sizes{size};
  std::unique_ptr<Padder> padder;
  if (isPadded) {
    sizes = {{size.m - 1, size.n - 3, size.k - 5, size.batch}};
    GEMM_TRY_ASSIGN(padder, Padder::build(context, device, type));
  } else if (config.family() == Family::Wgmma) {
    sizes = wgmmaSizesFor(config, type);
  }
  for (const Size &each : sizes) {
    KnownAnswer trial(type, each);
    GEMM_TRY(trial.run(kernel, context, queue, padder.get()));
    if (Status right = trial.check(); !right.ok())
      return right.error().message;
  }
  return std::string();
}

static Status checkOnce(const cl::Context &context, const cl::Device &device,
                        const ProblemType &type, const KernelConfig &config,
                        bool isPadded) {
  constexpr std::string_view kRight = "right\n", kWrong = "wrong: ";
  ProgramSource source = sourceOf(config, type, describeDevice(device));
  source.text += isPadded ? paddingSource().text : "";
  std::string folder = defaultCacheFolder(),
              path = concat(folder, '/', cacheKeyOf(device, source), '.',
                            config.name(), ".verdict");
  Result<SourceFile> kept = folder.empty() ? SourceFile() : readFile(path);
  std::string verdict = kept.ok() ? kept->contents : "";
  if (verdict != kRight && !verdict.starts_with(kWrong)) {
    GEMM_TRY_ASSIGN(std::string fault,
                    findFault(context, device, type, config, isPadded));
    verdict = fault.empty() ? std::string(kRight) : concat(kWrong, fault, '\n');
    if (!folder.empty())
      storeInCache(path, verdict);
  }
  if (verdict != kRight)
    return Error{
        concat("this driver makes it compute a known product wrongly: ",
               trim(verdict.substr(kWrong.size())))};
  return {};
}

Result<Kernel> buildChecked(const cl::Context &context,
                            const cl::Device &device, const ProblemType &type,
                            const KernelConfig &config) {
  GEMM_TRY_ASSIGN(Kernel kernel, Kernel::build(context, device, type, config));
  GEMM_TRY(checkOnce(context, device, type, config, /*isPadded=*/false));
  return kernel;
}

Status checkPadded(const cl::Context &context, const cl::Device &device,
                   const ProblemType &type, const KernelConfig &config) {
  return checkOnce(context, device, type, config, /*isPadded=*/true);
}

} // namespace gemm
