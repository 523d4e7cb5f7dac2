// Chooses and builds the kernels of one problem type on one device.

#ifndef GEMM_LIB_RUNTIME_DISPATCHER_H
#define GEMM_LIB_RUNTIME_DISPATCHER_H

#include "Selector.h"
#include "gemm/Runtime/Kernel.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace gemm {

/// A configuration that is built when it is first needed.
class LazyKernel {
public:
  explicit LazyKernel(const KernelConfig &config)
      : config(config), name(config.name()) {}

  const KernelConfig config;
  const std::string name;

private:
  friend class Dispatcher;
  std::once_flag once;
  std::optional<Result<Kernel>> built;
};

/// Safe from several threads. Its kernels last as long as it does.
class Dispatcher {
public:
  Dispatcher(cl::Context context, cl::Device device, ProblemType type);

  /// An empty selector brings back the built-in one.
  void setSelector(Selector selector);
  Selector currentSelector();

  /// The selector's pick, or null if it has none. Fails on a foreign name.
  Result<LazyKernel *> selected(const Size &size);

  /// `pick` if it builds and accepts the call, and else the best guess that
  /// does. Fails only if not even the fallback builds.
  Result<LazyKernel *> runnable(LazyKernel *pick, const GemmCall &call);

  const Result<Kernel> &build(LazyKernel &kernel);

  const cl::Context context;
  const cl::Device device;
  const DeviceInfo info;
  const ProblemType type;

private:
  LazyKernel &kernelFor(const KernelConfig &config);
  LazyKernel *guess(const Size &size, bool mayNeedAlignment);

  std::mutex mutex;
  Selector selector;
  std::map<KernelConfig, LazyKernel> kernels;
  /// By the selector's solution number, so that each name is read once.
  std::unordered_map<int, LazyKernel *> picks;
  std::vector<KernelConfig> searchSpace;
  /// Indexed by `mayNeedAlignment`.
  std::array<std::unordered_map<Size, LazyKernel *, SizeHash>, 2> guesses;
  LazyKernel *fallback;
};

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_DISPATCHER_H
