// Our run time and CLBlast, on the same buffers and queue.

#include "Contender.h"

#include "gemm-c/Runtime.h"
#include "gemm/Runtime/Kernel.h"
#include "gemm/Support/Text.h"

#include <dlfcn.h>
#include <filesystem>

#ifdef GEMM_HAS_CLBLAST
#include <clblast.h>
#endif

namespace gemm::bench {
namespace {

struct Shared {
  cl::Device device;
  cl::Context context;
  cl::CommandQueue queue;
  cl::Buffer a, b, c;
};

class OpenClContender : public Contender {
public:
  OpenClContender(std::string name, Shared shared)
      : Contender(std::move(name)), on(std::move(shared)) {}

  Status finish() override { return checkCl(on.queue.finish(), "finish"); }
  void poison(size_t bytes) override {
    on.queue.enqueueFillBuffer(on.c, cl_ushort{0xffff}, 0, bytes);
  }
  void read(size_t offset, size_t bytes, void *to) override {
    on.queue.enqueueReadBuffer(on.c, true, offset, bytes, to);
  }

protected:
  GemmCall callOf(const Problem &problem) const {
    return GemmCall::packed(problem.type, problem.size, on.a(), on.b(), on.c());
  }

  Shared on;
};

GemmType typeOf(ElementType element) {
  return element == ElementType::F32   ? GemmF32
         : element == ElementType::F64 ? GemmF64
         : element == ElementType::F16 ? GemmF16
                                       : GemmBF16;
}

GemmTranspose transposeOf(Transpose transpose) {
  return transpose == Transpose::N ? GemmNoTrans : GemmTrans;
}

class Ours : public OpenClContender {
public:
  Ours(std::string name, Shared shared)
      : OpenClContender(std::move(name), std::move(shared)) {
    gemmRuntimeCreate(on.context(), on.device(), &runtime);
  }
  ~Ours() override { gemmRuntimeDestroy(runtime); }

  void use(const ProblemType &type, GemmSelectFunction select,
           GemmNameFunction solutionName) {
    gemmRuntimeSetSelector(runtime, typeOf(type.input),
                           transposeOf(type.transA), transposeOf(type.transB),
                           select, solutionName);
  }

  Status enqueue(const Problem &problem) override {
    GemmArguments arguments = argumentsOf(problem);
    if (gemmEnqueue(runtime, on.queue(), &arguments, nullptr) != GemmSuccess)
      return Error{gemmLastError()};
    return {};
  }

  std::string kernelFor(const Problem &problem) override {
    GemmArguments arguments = argumentsOf(problem);
    const char *kernel = "";
    gemmRuntimePrepare(runtime, &arguments, &kernel);
    return kernel;
  }

private:
  GemmArguments argumentsOf(const Problem &problem) const {
    auto matrixOf = [](const Matrix &matrix) {
      return GemmMatrix{matrix.buffer, 0, matrix.leadingDim,
                        matrix.batchStride};
    };
    const auto &[type, size] = problem;
    GemmCall call = callOf(problem);
    return {typeOf(type.input),
            GemmColumnMajor,
            transposeOf(type.transA),
            transposeOf(type.transB),
            size.m,
            size.n,
            size.k,
            size.batch,
            1,
            0,
            matrixOf(call.a),
            matrixOf(call.b),
            matrixOf(call.c)};
  }

  GemmRuntime *runtime = nullptr;
};

std::vector<ProblemType> layoutsOf(ElementType element) {
  std::vector<ProblemType> types;
  for (Transpose transA : {Transpose::N, Transpose::T})
    for (Transpose transB : {Transpose::N, Transpose::T})
      types.push_back(ProblemType::of(element, transA, transB));
  return types;
}

/// Takes the selectors that are named after problem types, as in f32_NN_select.
Status loadSelectors(Ours &ours, ElementType element, const std::string &path) {
  void *library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW);
  if (!library)
    return Error{dlerror()};
  bool foundOne = false;
  for (const ProblemType &type : layoutsOf(element)) {
    void *select = dlsym(library, concat(type, "_select").c_str());
    void *name = dlsym(library, concat(type, "_solution_name").c_str());
    ours.use(type, reinterpret_cast<GemmSelectFunction>(select),
             reinterpret_cast<GemmNameFunction>(name));
    foundOne |= select && name;
  }
  if (!foundOne)
    return Error{
        concat("it exports no ", nameOf(element), "_NN_select or the like"),
        path};
  return {};
}

/// The names behind the one-kernel selectors, which C functions cannot capture.
std::vector<std::string> singleNames;

template <int number>
int selectSingle(int64_t, int64_t, int64_t, int64_t) {
  return number;
}
constexpr GemmSelectFunction kSingleSelectors[] = {
    selectSingle<0>, selectSingle<1>, selectSingle<2>, selectSingle<3>};

#ifdef GEMM_HAS_CLBLAST
class ClBlast : public OpenClContender {
public:
  explicit ClBlast(Shared shared)
      : OpenClContender("CLBlast", std::move(shared)) {}

  Status enqueue(const Problem &problem) override {
    clblast::StatusCode status = problem.type.input == ElementType::F64
                                     ? multiply<double>(problem)
                                     : multiply<float>(problem);
    if (status != clblast::StatusCode::kSuccess)
      return Error{concat("CLBlast failed with status ", int(status))};
    return {};
  }

private:
  template <typename T>
  clblast::StatusCode multiply(const Problem &problem) {
    auto transpose = [](Transpose flag) {
      return clblast::Transpose(transposeOf(flag));
    };
    auto transA = transpose(problem.type.transA),
         transB = transpose(problem.type.transB);
    auto [size, alpha, beta, a, b, c] = callOf(problem);
    if (size.batch == 1)
      return clblast::Gemm<T>(clblast::Layout::kColMajor, transA, transB,
                              size.m, size.n, size.k, 1, a.buffer, 0,
                              a.leadingDim, b.buffer, 0, b.leadingDim, 0,
                              c.buffer, 0, c.leadingDim, &on.queue());
    return clblast::GemmStridedBatched<T>(
        clblast::Layout::kColMajor, transA, transB, size.m, size.n, size.k, 1,
        a.buffer, 0, a.leadingDim, a.batchStride, b.buffer, 0, b.leadingDim,
        b.batchStride, 0, c.buffer, 0, c.leadingDim, c.batchStride, size.batch,
        &on.queue());
  }
};
#endif

Result<Shared> upload(const cl::Device &device, const Operands &operands) {
  cl::Context context(device);
  Shared on{device,
            context,
            cl::CommandQueue(context, device),
            cl::Buffer(context, 0, operands.a.size()),
            cl::Buffer(context, 0, operands.b.size()),
            cl::Buffer(context, 0, operands.bytesOfC)};
  for (auto [buffer, bytes] :
       {std::pair{&on.a, &operands.a}, {&on.b, &operands.b}})
    GEMM_TRY(checkCl(on.queue.enqueueWriteBuffer(*buffer, true, 0,
                                                 bytes->size(), bytes->data()),
                     "copy the operands to the device"));
  return on;
}

} // namespace

Result<Contenders> openClContenders(const cl::Device &device,
                                    const Operands &operands,
                                    ElementType element, const Lineup &lineup) {
  if (lineup.solutions.size() > std::size(kSingleSelectors))
    return Error{"give --solution at most four times"};
  GEMM_TRY_ASSIGN(Shared on, upload(device, operands));
  Contenders all;
  auto addOurs = [&](const std::string &name) -> Ours & {
    return static_cast<Ours &>(
        *all.emplace_back(std::make_unique<Ours>(name, on)));
  };
  addOurs("default");
  for (const std::string &path : lineup.selectors)
    GEMM_TRY(loadSelectors(addOurs(std::filesystem::path(path).stem()), element,
                           path));
  singleNames = lineup.solutions;
  for (size_t i = 0; i < singleNames.size(); ++i) {
    Ours &single = addOurs(singleNames[i]);
    for (const ProblemType &type : layoutsOf(element))
      single.use(type, kSingleSelectors[i],
                 [](int number) { return singleNames[number].c_str(); });
  }
#ifdef GEMM_HAS_CLBLAST
  if (bytesOf(element) >= 4)
    all.push_back(std::make_unique<ClBlast>(on));
#endif
  return all;
}

} // namespace gemm::bench
