// The check of a trial's output, and the work-group tuner.

#include "Tuner/OpenCL/Operands.h"
#include "Tuner/WorkGroup/DeviceNames.h"
#include "gemm/Support/Text.h"
#include "gemm/Tuner/WorkGroupTuner.h"

#include <gtest/gtest.h>
#include <unistd.h>

using namespace gemm;

namespace {

class OnDevice : public testing::Test {
protected:
  template <typename T>
  std::vector<T> read(cl_mem memory) {
    cl::Buffer buffer(memory, /*retainObject=*/true);
    std::vector<T> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(T));
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T),
                            values.data());
    return values;
  }

  cl::Device device = *findDevice();
  cl::Context context{device};
  cl::CommandQueue queue{context, device};
};

class Checker : public OnDevice {
protected:
  /// Multiplies the loaded operands on the host, with the first `depth` of k.
  Status checkProduct(const ProblemType &type, int64_t depth) {
    EXPECT_TRUE(operands.poisonOutput().ok());
    GemmCall call = operands.call();
    std::vector a = read<float>(call.a.buffer), b = read<float>(call.b.buffer),
                c = read<float>(call.c.buffer);
    auto at = [](const Matrix &matrix, Transpose transpose, int64_t batch,
                 int64_t row, int64_t column) {
      if (transpose == Transpose::T)
        std::swap(row, column);
      return matrix.offset + batch * matrix.batchStride + row +
             column * matrix.leadingDim;
    };
    for (int64_t batch = 0; batch < call.size.batch; ++batch)
      for (int64_t j = 0; j < call.size.n; ++j)
        for (int64_t i = 0; i < call.size.m; ++i) {
          float sum = 0;
          for (int64_t l = 0; l < depth; ++l)
            sum += a[at(call.a, type.transA, batch, i, l)] *
                   b[at(call.b, type.transB, batch, l, j)];
          c[at(call.c, Transpose::N, batch, i, j)] = sum;
        }
    queue.enqueueWriteBuffer(cl::Buffer(call.c.buffer, true), CL_TRUE, 0,
                             c.size() * sizeof(float), c.data());
    return operands.checkOutput();
  }

  tuner::Operands operands{context, queue};
};

TEST_F(Checker, TellsAPlainProductFromOneThatLacksATerm) {
  for (const char *name : {"f32_NN", "f32_NT", "f32_TN", "f32_TT"})
    for (Size size :
         {Size{1, 1, 1}, {67, 33, 5, 3}, {2100, 2, 3}, {7, 6, 20000}}) {
      SCOPED_TRACE(concat(name, ' ', size));
      ProblemType type = *parseProblemType(name);
      ASSERT_TRUE(operands.load(type, size).ok());
      EXPECT_TRUE(checkProduct(type, size.k).ok());
      EXPECT_FALSE(checkProduct(type, size.k - 1).ok());
    }
}

TEST(WorkGroupTable, ReadsAndWritesTheFrozenSample) {
  std::string path = GEMM_TEST_INPUTS "/frozen/v1/work-groups.csv";
  WorkGroupTable table{{"blur_f32_640_480_g76_MP12", {{8, 2, 1}, -1}},
                       {"pad_1,2_g76_MP12", {}},
                       {"scale_f16_4096", {{64, 1, 1}}}};
  EXPECT_EQ(*readWorkGroupTable(path), table);
  EXPECT_EQ(*printWorkGroupTable(table, WorkGroupFormat::Native),
            readFile(path)->contents);
}

TEST(WorkGroupTable, TellsTheNativeFormByItsColumns) {
  WorkGroupTable table{{"key", {{4, 2, 1}}}};
  for (const char *text :
       {"Key;Local X;Local Y;Local Z\nkey;4;2;1", "key;4;2;1"})
    EXPECT_EQ(*parseWorkGroupTable({"t", text}), table) << text;
}

TEST(WorkGroupTable, ReadsAndWritesAclsForms) {
  using enum WorkGroupFormat;
  for (auto [format, text] : {std::pair(AclOld, "lws_f32;4;2;1\n"),
                              {AclOld, ""},
                              {AclLws, "lws\na;4;2;1\nb;0;0;0\n"},
                              {AclLwsWbsm, "lws wbsm\na;4;2;1;-3\n"},
                              {AclLwsWbsm, "lws wbsm\n"}})
    EXPECT_EQ(*printWorkGroupTable(*parseWorkGroupTable({"t", text}), format),
              text);

  EXPECT_EQ(*parseWorkGroupTable(
                {"t", "\xEF\xBB\xBFlws\r\na;4;2;1;9\r\n\r\na;1;1;1\r\n"}),
            (WorkGroupTable{{"a", {{4, 2, 1}}}}));
  EXPECT_EQ(parseWorkGroupTable({"t", "a;4;2;1\rb;8.0;1;1\r"})->size(), 2U);
  for (const char *bad :
       {"lws wbsm\na;4;2;1\n", "a;1;1;1\nb;x;1;1", "lws\na;-1;1;1", "\nwords"})
    EXPECT_EQ(parseWorkGroupTable({"t", bad}).error().line, 2) << bad;
  EXPECT_FALSE(printWorkGroupTable({{"a;b", {}}}, AclLws).ok());
}

TEST(LocalSizes, AreLegalAndGrowWithTheMode) {
  using List = std::vector<LocalSize>;
  WorkGroupLimits limits{256, {256, 256, 64}};
  EXPECT_EQ(candidateLocalSizes(TuningMode::Rapid, {12, 6}, limits),
            (List{{2, 1, 1}, {1, 2, 1}, {2, 2, 1}}));
  EXPECT_EQ(candidateLocalSizes(TuningMode::Normal, {5 * 67}, limits),
            (List{{5, 1, 1}}));
  EXPECT_EQ(candidateLocalSizes(TuningMode::Exhaustive, {5 * 67}, limits),
            (List{{5, 1, 1}, {67, 1, 1}}));
  EXPECT_EQ(candidateLocalSizes(TuningMode::Normal, {17, 17}, limits),
            (List{{17, 1, 1}, {1, 17, 1}}));
}

class Scheduler : public OnDevice {
protected:
  Scheduler() {
    // `bump` is fast only in groups of two, and `launches` is not an output.
    cl::Program program(context, R"(
      kernel void bump(global int *values, volatile global int *launches) {
        values[get_global_id(0)] += 1;
        if (get_global_id(0) != 0)
          return;
        launches[0] += 1;
        for (int i = 0; get_local_size(0) != 2 && i < 2000000; ++i)
          launches[1] = i;
      }
      kernel __attribute__((reqd_work_group_size(4, 1, 1))) void fixed() {})",
                        true);
    bump = cl::Kernel(program, "bump");
    fixed = cl::Kernel(program, "fixed");
    bump.setArg(0, values);
    bump.setArg(1, launches);
  }
  cl::Buffer filledWith(std::vector<int> numbers) {
    return {queue, numbers.begin(), numbers.end(), /*readOnly=*/false};
  }
  KernelRun runOf(const char *id) { return {bump(), id, {8}, {values()}}; }
  int launchCount() { return read<int>(launches())[0]; }

  cl::Buffer values = filledWith(std::vector(8, 10)),
             launches = filledWith({0, 0});
  cl::Kernel bump, fixed;
  WorkGroupTuner tuner{{.mode = TuningMode::Rapid}};
  KernelScheduler scheduler{queue(), &tuner};
};

TEST_F(Scheduler, TunesOnceAndLeavesTheOutputsOfOneRun) {
  ASSERT_TRUE(scheduler.enqueue(runOf("bump")).ok());
  EXPECT_EQ(read<int>(values()), std::vector(8, 11));
  EXPECT_EQ(tuner.table(),
            (WorkGroupTable{{workGroupKey("bump", device()), {{2, 1, 1}}}}));
  int tuned = launchCount();
  EXPECT_GT(tuned, 12);

  ASSERT_TRUE(scheduler.enqueue(runOf("bump")).ok());
  EXPECT_EQ(read<int>(values()), std::vector(8, 12));
  EXPECT_EQ(launchCount(), tuned + 1);
}

TEST_F(Scheduler, DoesNotTuneWithoutAnIdOrAChoice) {
  ASSERT_TRUE(scheduler.enqueue(runOf("")).ok());
  ASSERT_TRUE(KernelScheduler(queue()).enqueue(runOf("bump")).ok());
  EXPECT_EQ(launchCount(), 2);
  EXPECT_EQ(*tuner.localSizeFor(queue(), {fixed(), "fixed", {8}}),
            (LocalSize{4, 1, 1}));
  EXPECT_TRUE(tuner.table().empty());
  EXPECT_FALSE(scheduler.enqueue({bump(), "bump", {}}).ok());
}

TEST_F(Scheduler, UsesImportedSizesWhereTheyAreLegal) {
  WorkGroupTuner other;
  other.importTable(
      {{"old", {{4, 1, 1}}}, {workGroupKey("odd", device()), {{3, 1, 1}}}});
  std::string path = concat(testing::TempDir(), "work-groups", getpid());
  ASSERT_TRUE(other.save(path, WorkGroupFormat::AclLws).ok());
  ASSERT_TRUE(tuner.load(path).ok());
  std::remove(path.c_str());
  EXPECT_EQ(*tuner.localSizeFor(queue(), runOf("old")), (LocalSize{4, 1, 1}));
  EXPECT_EQ(*tuner.localSizeFor(queue(), runOf("odd")), LocalSize{});
  EXPECT_EQ(launchCount(), 0);
}

TEST(WorkGroupKeys, SpellArmsDevicesAsAclDoes) {
  for (auto [device, key] : {std::pair("Mali-G76 r0p0", "g76"),
                             {"Mali-G78AE", "g78ae"},
                             {"Mali-G715-Immortalis r1p2", "g715"},
                             {"Immortalis-G720 MC12", "g720"},
                             {"Mali-T860", "midgard"},
                             {"Some GPU 9", "some-gpu-9"}})
    EXPECT_EQ(keyNameOf(device), key);
  EXPECT_EQ(formerKeyNameOf("Mali-T860"), "t860");
}

} // namespace
