// Chooses and builds the kernels of one problem type on one device.

#ifndef GEMM_LIB_RUNTIME_DISPATCHER_H
#define GEMM_LIB_RUNTIME_DISPATCHER_H

#include "Padder.h"
#include "Selector.h"

#include <atomic>
#include <map>
#include <mutex>
#include <unordered_map>

namespace gemm {

/// A configuration that is built when it is first needed.
class LazyKernel {
public:
  LazyKernel(const KernelConfig &config, const ProblemType &type)
      : config(config), name(config.name()), admission(config, type) {}

  const KernelConfig config;
  const std::string name;
  const Admission admission;

private:
  friend class Dispatcher;
  std::once_flag once, oncePadded;
  Status padded;
  std::optional<Result<Kernel>> built;
  /// It does not build, or computes wrongly.
  std::atomic<bool> isUnusable = false;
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

  /// `pick` if it works and accepts the call, and else the next best that does.
  /// None of `refused` is given. Fails only if not even the simplest kernel
  /// works.
  Result<LazyKernel *> runnable(LazyKernel *pick, const Size &size,
                                const Alignments &alignments,
                                std::span<LazyKernel *const> refused = {});

  /// The kernel to run behind `padder()`, or null if the call is better off
  /// without. A user's selector was tuned without, and so is followed as it is.
  LazyKernel *paddedKernelFor(const GemmCall &call);
  Padder &padder() { return ***builtPadder; }

  const Result<Kernel> &build(LazyKernel &kernel);

  /// Tells the user, the first time only, that a slower kernel stands in.
  void reportSubstitute(const LazyKernel &wanted, const Error &cause,
                        std::string_view substitute);

  const cl::Context context;
  const cl::Device device;
  const DeviceInfo info;
  const ProblemType type;

private:
  LazyKernel &kernelFor(const KernelConfig &config);
  Result<LazyKernel *> kernelOf(int solution);
  LazyKernel *nextBest(const Size &size, const Alignments &alignments,
                       std::span<LazyKernel *const> refused);

  std::mutex mutex;
  Selector selector;
  std::map<KernelConfig, LazyKernel> kernels;
  /// By the selector's solution number, so that each name is read once.
  std::unordered_map<int, LazyKernel *> picks;
  std::vector<LazyKernel *> searchSpace;
  std::map<std::pair<Size, Alignments>, LazyKernel *> nextBests;
  /// Both take every call. The second has work-groups of one item.
  LazyKernel *fallback, *lastResort;
  std::atomic_flag hasReported;
  std::atomic<bool> hasUsersSelector = false;
  std::once_flag oncePadder;
  std::optional<Result<std::unique_ptr<Padder>>> builtPadder;
};

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_DISPATCHER_H
