// Chooses and builds the kernels of one problem type on one device.

#include "Dispatcher.h"

#include "Geometry.h"
#include "gemm/Runtime/SearchSpace.h"
#include "gemm/Support/Text.h"

#include <cmath>

namespace gemm {

/// Guesses are forgotten when there are this many.
constexpr size_t kMostGuesses = 1 << 16;

Dispatcher::Dispatcher(cl::Context context, cl::Device device, ProblemType type)
    : context(std::move(context)), device(std::move(device)),
      info(describeDevice(this->device)), type(std::move(type)),
      selector(builtInSelector(this->type, info)),
      searchSpace(defaultSearchSpace(this->type, info)),
      fallback(&kernelFor(fallbackConfig(this->type, info))) {}

void Dispatcher::setSelector(Selector chosen) {
  std::lock_guard lock(mutex);
  selector = chosen.select ? chosen : builtInSelector(type, info);
  picks.clear();
}

Selector Dispatcher::currentSelector() {
  std::lock_guard lock(mutex);
  return selector;
}

LazyKernel &Dispatcher::kernelFor(const KernelConfig &config) {
  return kernels.try_emplace(config, config).first->second;
}

Result<LazyKernel *> Dispatcher::selected(const Size &size) {
  std::lock_guard lock(mutex);
  int number = size.inDomain() ? selector.pick(size) : -1;
  if (number < 0)
    return nullptr;
  LazyKernel *&pick = picks[number];
  if (pick)
    return pick;
  const char *name = selector.solutionName(number);
  Result<KernelConfig> config = KernelConfig::parse(name ? name : "");
  if (!config.ok())
    return Error{concat("the selector was not built from gemm-tune's results: ",
                        config.error().message)};
  return pick = &kernelFor(*config);
}

LazyKernel *Dispatcher::guess(const Size &size, bool mayNeedAlignment) {
  std::lock_guard lock(mutex);
  auto &known = guesses[mayNeedAlignment];
  if (auto found = known.find(size); found != known.end())
    return found->second;
  if (known.size() == kMostGuesses)
    known.clear();

  const KernelConfig *best = &fallback->config;
  double least = INFINITY;
  for (const KernelConfig &config : searchSpace) {
    auto [a, b] = accessesOf(config, type);
    if (!mayNeedAlignment && a.width * b.width > 1)
      continue;
    double cycles = estimateCycles(config, type, size, info);
    if (cycles < least && config.requirement(type).holds(size)) {
      least = cycles;
      best = &config;
    }
  }
  return known[size] = &kernelFor(*best);
}

const Result<Kernel> &Dispatcher::build(LazyKernel &kernel) {
  std::call_once(kernel.once, [&] {
    kernel.built = Kernel::build(context, device, type, kernel.config);
  });
  return *kernel.built;
}

Result<LazyKernel *> Dispatcher::runnable(LazyKernel *pick,
                                          const GemmCall &call) {
  auto serves = [&](LazyKernel *kernel) {
    return build(*kernel).ok() && build(*kernel)->accepts(call);
  };
  if (pick && serves(pick))
    return pick;
  if (call.size.inDomain())
    for (bool mayNeedAlignment : {true, false})
      if (LazyKernel *kernel = guess(call.size, mayNeedAlignment);
          serves(kernel))
        return kernel;
  GEMM_TRY(build(*fallback));
  return fallback;
}

} // namespace gemm
