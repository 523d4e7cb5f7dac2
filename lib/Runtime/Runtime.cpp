// The C interface of the run time.

#include "gemm-c/Runtime.h"

#include "Arguments.h"
#include "CallLog.h"
#include "Verify.h"
#include "gemm/Support/Text.h"

#include <cstdlib>

using namespace gemm;

namespace gemm {

/// One caller's queue. The lock keeps the launches of one GEMM together.
struct Lane {
  /// Retained, so that its address cannot come back as another queue.
  cl::CommandQueue queue;
  bool isOutOfOrder = false;
  std::mutex mutex;
  Workspace workspace;
};

} // namespace gemm

namespace {

thread_local std::string lastError;

GemmStatus fail(GemmStatus status, const Error &error) {
  lastError = error.file.empty() ? error.message
                                 : concat(error.file, ": ", error.message);
  return status;
}

GemmStatus failOnNull() {
  return fail(GemmInvalidArgument, {"an argument that is needed is null"});
}

/// Leaves a C function with `status` if a Status or Result holds an error.
#define FAIL_WITH(status, outcome)                                             \
  do {                                                                         \
    if (const auto &checked = (outcome); !checked.ok())                        \
      return fail(status, checked.error());                                    \
  } while (false)

/// With more queues than this, the scratch memory of all is let go.
constexpr size_t kMostLanes = 32;

/// A kernel that is ready to run, and what pads its operands if anything does.
struct Chosen {
  const Kernel &kernel;
  const std::string &name;
  Padder *padder = nullptr;
};

Status launch(const Chosen &chosen, GemmCall call, Lane &lane,
              std::span<const cl_event> waitList, cl_event *event) {
  // Calls may overlap on an out-of-order queue, so they cannot share scratch
  // memory, and their launches need events to keep them in order.
  Workspace own;
  Workspace &workspace = lane.isOutOfOrder ? own : lane.workspace;
  std::lock_guard lock(lane.mutex);
  cl::Event copied;
  if (chosen.padder) {
    GEMM_TRY_ASSIGN(
        call, chosen.padder->enqueue(waitList, lane.queue(), call, workspace,
                                     lane.isOutOfOrder ? &copied : nullptr));
    waitList = {&copied(), copied() ? 1U : 0U};
  }
  Launch events;
  GEMM_TRY(chosen.kernel.enqueueAfter(waitList, lane.queue(), call, workspace,
                                      event || lane.isOutOfOrder ? &events
                                                                 : nullptr));
  if (event)
    *event = std::exchange(events.last(), nullptr);
  return {};
}

/// A bad event would look like a kernel that the driver refuses.
Status checkEvents(std::span<const cl_event> waitList,
                   const cl::Context &context) {
  for (cl_event event : waitList)
    if (!event ||
        cl::Event(event, /*retainObject=*/true).getInfo<CL_EVENT_CONTEXT>()() !=
            context())
      return Error{
          "the wait list has an event that is not of the run time's context"};
  return {};
}

} // namespace

struct GemmRuntime {
  GemmRuntime(cl::Context context, cl::Device device)
      : context(std::move(context)), device(std::move(device)),
        info(describeDevice(this->device)) {}

  Result<Dispatcher *> dispatcherFor(const ProblemType &type) {
    GEMM_TRY(checkSupported(type, info));
    std::lock_guard lock(mutex);
    return &dispatchers.try_emplace(type, context, device, type).first->second;
  }

  Result<std::shared_ptr<Lane>> laneFor(cl_command_queue handle) {
    std::lock_guard lock(mutex);
    if (auto known = lanes.find(handle); known != lanes.end())
      return known->second;
    auto lane = std::make_shared<Lane>();
    lane->queue = cl::CommandQueue(handle, /*retainObject=*/true);
    if (lane->queue.getInfo<CL_QUEUE_CONTEXT>()() != context() ||
        lane->queue.getInfo<CL_QUEUE_DEVICE>()() != device())
      return Error{"the queue is not of the run time's context and device"};
    lane->isOutOfOrder = lane->queue.getInfo<CL_QUEUE_PROPERTIES>() &
                         CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    if (lanes.size() == kMostLanes)
      lanes.clear();
    return lanes[handle] = lane;
  }

  /// Chooses and builds the kernel for `request`, and then calls `use`. A
  /// launch that is refused has left C as it was, so the next best kernel gets
  /// its turn.
  template <typename Use>
  GemmStatus withKernel(const Request &request, Use use) {
    Result<Dispatcher *> found = dispatcherFor(request.type);
    FAIL_WITH(GemmUnsupported, found);
    Dispatcher &dispatcher = **found;
    if (LazyKernel *padded = dispatcher.paddedKernelFor(request.call)) {
      Status used = use(Chosen{*dispatcher.build(*padded), padded->name,
                               &dispatcher.padder()});
      if (used.ok())
        return GemmSuccess;
      dispatcher.reportSubstitute(*padded, used.error(),
                                  "a kernel without padding");
    }
    Result<LazyKernel *> pick = dispatcher.selected(request.call.size);
    FAIL_WITH(GemmInvalidSelector, pick);
    std::vector<LazyKernel *> refused;
    std::optional<Error> firstRefusal;
    while (true) {
      Result<LazyKernel *> kernel = dispatcher.runnable(
          *pick, request.call.size, alignmentsOf(request.call, request.type),
          refused);
      if (!kernel.ok())
        return fail(GemmDeviceError, firstRefusal.value_or(kernel.error()));
      Status used = use(Chosen{*dispatcher.build(**kernel), (*kernel)->name});
      if (used.ok() && firstRefusal)
        dispatcher.reportSubstitute(*refused.front(), *firstRefusal,
                                    (*kernel)->name);
      if (used.ok())
        return GemmSuccess;
      firstRefusal = firstRefusal.value_or(used.error());
      refused.push_back(*kernel);
    }
  }

  template <typename Use>
  GemmStatus withDispatcher(GemmType element, GemmTranspose transA,
                            GemmTranspose transB, Use use) {
    Result<ProblemType> type = problemTypeOf(element, transA, transB);
    FAIL_WITH(GemmInvalidArgument, type);
    Result<Dispatcher *> dispatcher = dispatcherFor(*type);
    FAIL_WITH(GemmUnsupported, dispatcher);
    return use(**dispatcher);
  }

  const cl::Context context;
  const cl::Device device;
  const DeviceInfo info;
  CallLog log;

private:
  std::mutex mutex;
  std::map<ProblemType, Dispatcher> dispatchers;
  std::map<cl_command_queue, std::shared_ptr<Lane>> lanes;
};

const char *gemmLastError() { return lastError.c_str(); }

GemmStatus gemmRuntimeCreate(cl_context context, cl_device_id device,
                             GemmRuntime **runtime) {
  if (runtime)
    *runtime = nullptr;
  if (!context || !device || !runtime)
    return failOnNull();
  auto made = std::make_unique<GemmRuntime>(cl::Context(context, true),
                                            cl::Device(device, true));
  if (const char *path = std::getenv("GEMM_LOG"); path && *path)
    FAIL_WITH(GemmFileError, made->log.open(path));
  *runtime = made.release();
  return GemmSuccess;
}

void gemmRuntimeDestroy(GemmRuntime *runtime) { delete runtime; }

GemmStatus gemmRuntimeSetSelector(GemmRuntime *runtime, GemmType type,
                                  GemmTranspose transA, GemmTranspose transB,
                                  GemmSelectFunction select,
                                  GemmNameFunction solutionName) {
  if (!runtime || !select != !solutionName)
    return failOnNull();
  return runtime->withDispatcher(
      type, transA, transB, [&](Dispatcher &dispatcher) {
        dispatcher.setSelector({select, solutionName});
        return GemmSuccess;
      });
}

GemmStatus gemmRuntimeSetRanking(GemmRuntime *runtime, GemmType type,
                                 GemmTranspose transA, GemmTranspose transB,
                                 GemmRankFunction rank) {
  if (!runtime)
    return failOnNull();
  return runtime->withDispatcher(
      type, transA, transB, [&](Dispatcher &dispatcher) {
        Selector selector = dispatcher.currentSelector();
        if (!selector.select)
          return fail(GemmInvalidSelector,
                      {concat("set a selector for ", dispatcher.type,
                              " before its ranking")});
        selector.rank = rank;
        dispatcher.setSelector(selector);
        return GemmSuccess;
      });
}

GemmStatus gemmEnqueue(GemmRuntime *runtime, cl_command_queue queue,
                       const GemmArguments *arguments, cl_event *event) {
  return gemmEnqueueAfter(runtime, queue, arguments, 0, nullptr, event);
}

GemmStatus gemmEnqueueAfter(GemmRuntime *runtime, cl_command_queue queue,
                            const GemmArguments *arguments, cl_uint eventCount,
                            const cl_event *events, cl_event *event) {
  // The caller may pass one variable both to wait for and to receive.
  std::vector<cl_event> waitList(events,
                                 events ? events + eventCount : nullptr);
  if (event)
    *event = nullptr;
  if (!runtime || !queue || !arguments || (eventCount > 0 && !events))
    return failOnNull();
  FAIL_WITH(GemmInvalidArgument, checkEvents(waitList, runtime->context));
  Result<Request> request = requestOf(*arguments);
  FAIL_WITH(GemmInvalidArgument, request);
  Result<std::shared_ptr<Lane>> lane = runtime->laneFor(queue);
  FAIL_WITH(GemmInvalidArgument, lane);
  FAIL_WITH(GemmInvalidArgument, checkBuffers(*arguments, runtime->context()));
  FAIL_WITH(GemmBufferTooSmall,
            checkBufferSizes(*arguments, bytesOf(request->type.input)));
  FAIL_WITH(GemmInvalidArgument,
            checkOverlaps(*arguments, bytesOf(request->type.input)));

  const Size &size = request->call.size;
  if (size.m == 0 || size.n == 0 || size.batch == 0) {
    if (event || eventCount > 0)
      FAIL_WITH(GemmDeviceError,
                checkCl(clEnqueueMarkerWithWaitList(
                            queue, eventCount,
                            eventCount ? waitList.data() : nullptr, event),
                        "make an event"));
    return GemmSuccess;
  }
  if (size.k > 0)
    runtime->log.record(request->type, size);
  return runtime->withKernel(*request, [&](const Chosen &chosen) {
    return launch(chosen, request->call, **lane, waitList, event);
  });
}

GemmStatus gemmBlas(GemmRuntime *runtime, cl_command_queue queue, GemmType type,
                    GemmOrder order, GemmTranspose transA, GemmTranspose transB,
                    int64_t m, int64_t n, int64_t k, double alpha, cl_mem a,
                    int64_t offsetA, int64_t lda, cl_mem b, int64_t offsetB,
                    int64_t ldb, double beta, cl_mem c, int64_t offsetC,
                    int64_t ldc, cl_event *event) {
  GemmArguments arguments{type, order, transA, transB, m, n, k, 1, alpha, beta};
  arguments.a = {a, offsetA, lda, 0};
  arguments.b = {b, offsetB, ldb, 0};
  arguments.c = {c, offsetC, ldc, 0};
  return gemmEnqueue(runtime, queue, &arguments, event);
}

GemmStatus gemmRuntimePrepare(GemmRuntime *runtime,
                              const GemmArguments *arguments,
                              const char **solutionName) {
  if (!runtime || !arguments)
    return failOnNull();
  Result<Request> request = requestOf(*arguments);
  FAIL_WITH(GemmInvalidArgument, request);
  request->call.a.buffer = request->call.b.buffer = nullptr;
  return runtime->withKernel(*request, [&](const Chosen &chosen) {
    if (solutionName)
      *solutionName = chosen.name.c_str();
    return Status();
  });
}

GemmStatus gemmRuntimeLogCalls(GemmRuntime *runtime, const char *path) {
  if (!runtime)
    return failOnNull();
  FAIL_WITH(GemmFileError,
            path ? runtime->log.open(path) : runtime->log.close());
  return GemmSuccess;
}

GemmStatus gemmRuntimeVerify(GemmRuntime *runtime, GemmType type,
                             GemmTranspose transA, GemmTranspose transB,
                             int64_t maxExtent, int64_t *sizesChecked) {
  if (!runtime)
    return failOnNull();
  if (maxExtent < 1 || maxExtent > kMaxExtent)
    return fail(GemmInvalidArgument,
                {concat("maxExtent must be from 1 to ", kMaxExtent)});
  return runtime->withDispatcher(
      type, transA, transB, [&](Dispatcher &dispatcher) {
        if (!dispatcher.currentSelector().select)
          return fail(GemmInvalidSelector,
                      {concat("there is no selector for ", dispatcher.type,
                              " to verify")});
        Result<int64_t> count = verifyPicks(dispatcher, maxExtent);
        FAIL_WITH(GemmVerificationFailed, count);
        if (sizesChecked)
          *sizesChecked = *count;
        return GemmSuccess;
      });
}
