// What release 1 offered through the target GemmRuntime.

#include "Frozen.h"

#include "gemm/Runtime/DeviceInfo.h"

using namespace gemm;

static void useDeviceInfoHeader() {
  expectFields<&DeviceInfo::name, &DeviceInfo::platform, &DeviceInfo::driver,
               &DeviceInfo::isGpu, &DeviceInfo::hasDouble,
               &DeviceInfo::computeUnits, &DeviceInfo::maxWorkGroupSize,
               &DeviceInfo::localBytes, &DeviceInfo::globalBytes,
               &DeviceInfo::maxBufferBytes, &DeviceInfo::nvidiaArch>(
      "DeviceInfo");
}

#include "gemm/Runtime/Elements.h"

static void useElementsHeader() {
  use<double(ElementType, const void *, size_t)>(&readElement);
  use<void(ElementType, void *, size_t, double)>(&writeElement);
  use<double(const ProblemType &, const Size &, const void *, const void *,
             int64_t)>(&productAt);
  use<double(const ProblemType &, int64_t, double)>(&toleranceOf);
}

#include "gemm/Runtime/KernelConfig.h"

static void useKernelConfigHeader() {
  static_assert(countsFromZero(
      {Family::Tiled, Family::Skinny, Family::Mma, Family::Wgmma}));
  use(&kFamilies);
  use<const char *(Family)>(&nameOf);
  use<std::optional<Family>(std::string_view)>(&parseFamily);
  expectFields<&KernelParameter::name, &KernelParameter::abbreviation,
               &KernelParameter::defaultValue, &KernelParameter::least,
               &KernelParameter::most, &KernelParameter::description>(
      "KernelParameter");
  use<std::span<const KernelParameter>(Family)>(&parametersOf);
  static_assert(std::is_constructible_v<KernelConfig, Family>);
  use<std::string() const>(&KernelConfig::name);
  use<Result<KernelConfig>(std::string_view)>(&KernelConfig::parse);
  use<Family() const>(&KernelConfig::family);
  use<bool(std::string_view) const>(&KernelConfig::has);
  use<int(std::string_view) const>(&KernelConfig::get);
  use<Status(std::string_view, int64_t)>(&KernelConfig::set);
  use<int() const>(&KernelConfig::tileM);
  use<int() const>(&KernelConfig::tileN);
  use<int() const>(&KernelConfig::tileK);
  use<int() const>(&KernelConfig::splitK);
  use<Status(const ProblemType &, const DeviceInfo &) const>(
      &KernelConfig::check);
  use<Constraint(const ProblemType &) const>(&KernelConfig::requirement);
  use<Status(const ProblemType &, const DeviceInfo &)>(&checkSupported);
  use<std::string()>(&kernelSourceHash);
}

#include "gemm/Runtime/SearchSpace.h"

static void useSearchSpaceHeader() {
  use<KernelConfig(const ProblemType &, const DeviceInfo &)>(&fallbackConfig);
  use<std::vector<KernelConfig>(const ProblemType &, const DeviceInfo &)>(
      &defaultSearchSpace);
  use<bool(const KernelConfig &, const Size &, const DeviceInfo &)>(
      &isPlausible);
  use<double(const KernelConfig &, const ProblemType &, const Size &,
             const DeviceInfo &)>(&estimateCycles);
}

#include "gemm/Runtime/OpenCL.h"

static void useOpenCLHeader() {
  use<std::string(int)>(&nameOfStatus);
  use<Status(int, std::string_view)>(&checkCl);
}

#include "gemm/Runtime/Device.h"

static void useDeviceHeader() {
  use<DeviceInfo(const cl::Device &)>(&describeDevice);
  use<std::vector<cl::Device>()>(&listDevices);
  use<Result<cl::Device>(std::string_view)>(&findDevice);
}

#include "gemm/Runtime/Kernel.h"

static void useKernelHeader() {
  expectFields<&Matrix::buffer, &Matrix::offset, &Matrix::leadingDim,
               &Matrix::batchStride>("Matrix");
  expectFields<&GemmCall::size, &GemmCall::alpha, &GemmCall::beta, &GemmCall::a,
               &GemmCall::b, &GemmCall::c>("GemmCall");
  use<GemmCall(const ProblemType &, const Size &, _cl_mem *, _cl_mem *,
               _cl_mem *)>(&GemmCall::packed);
  expectFields<&Launch::first, &Launch::last>("Launch");
  use<std::string()>(&defaultCacheFolder);
  use<Result<Kernel>(const cl::Context &, const cl::Device &,
                     const ProblemType &, const KernelConfig &,
                     const std::string &)>(&Kernel::build);
  use<bool(const GemmCall &) const>(&Kernel::accepts);
  use<Status(_cl_command_queue *, const GemmCall &, Workspace &, Launch *)
          const>(&Kernel::enqueue);
}

#include "gemm-c/Runtime.h"

static void useRuntimeHeader() {
  static_assert(
      countsFromZero({GemmSuccess, GemmInvalidArgument, GemmBufferTooSmall,
                      GemmUnsupported, GemmInvalidSelector, GemmDeviceError,
                      GemmFileError, GemmVerificationFailed}));
  static_assert(countsFromZero({GemmF32, GemmF64, GemmF16, GemmBF16}));
  static_assert(GemmRowMajor == 101 && GemmColumnMajor == 102);
  static_assert(GemmNoTrans == 111 && GemmTrans == 112 && GemmConjTrans == 113);
  expectFields<&GemmMatrix::buffer, &GemmMatrix::offset,
               &GemmMatrix::leadingDim, &GemmMatrix::batchStride>("GemmMatrix");
  expectFields<&GemmArguments::type, &GemmArguments::order,
               &GemmArguments::transA, &GemmArguments::transB,
               &GemmArguments::m, &GemmArguments::n, &GemmArguments::k,
               &GemmArguments::batch, &GemmArguments::alpha,
               &GemmArguments::beta, &GemmArguments::a, &GemmArguments::b,
               &GemmArguments::c>("GemmArguments");
  use<const char *()>(&gemmLastError);
  use<GemmStatus(cl_context, cl_device_id, GemmRuntime **)>(&gemmRuntimeCreate);
  use<void(GemmRuntime *)>(&gemmRuntimeDestroy);
  use<GemmStatus(GemmRuntime *, GemmType, GemmTranspose, GemmTranspose,
                 GemmSelectFunction, GemmNameFunction)>(
      &gemmRuntimeSetSelector);
  use<GemmStatus(GemmRuntime *, cl_command_queue, const GemmArguments *,
                 cl_event *)>(&gemmEnqueue);
  use<GemmStatus(GemmRuntime *, cl_command_queue, GemmType, GemmOrder,
                 GemmTranspose, GemmTranspose, int64_t, int64_t, int64_t,
                 double, cl_mem, int64_t, int64_t, cl_mem, int64_t, int64_t,
                 double, cl_mem, int64_t, int64_t, cl_event *)>(&gemmBlas);
  use<GemmStatus(GemmRuntime *, const GemmArguments *, const char **)>(
      &gemmRuntimePrepare);
  use<GemmStatus(GemmRuntime *, const char *)>(&gemmRuntimeLogCalls);
  use<GemmStatus(GemmRuntime *, GemmType, GemmTranspose, GemmTranspose, int64_t,
                 int64_t *)>(&gemmRuntimeVerify);
}

int main() {
  useRuntimeHeader();
  useDeviceInfoHeader();
  useElementsHeader();
  useKernelConfigHeader();
  useSearchSpaceHeader();
  useOpenCLHeader();
  useDeviceHeader();
  useKernelHeader();
}
