// What release 1 offered through the target GemmWorkGroupTuner.

#include "Frozen.h"

#include "gemm/Tuner/WorkGroupTable.h"

using namespace gemm;

static void useWorkGroupTableHeader() {
  expectFields<&WorkGroupEntry::local, &WorkGroupEntry::batchModifier>(
      "WorkGroupEntry");
  static_assert(
      countsFromZero({WorkGroupFormat::Native, WorkGroupFormat::AclOld,
                      WorkGroupFormat::AclLws, WorkGroupFormat::AclLwsWbsm}));
  use<Result<std::map<std::string, WorkGroupEntry>>(const SourceFile &)>(
      &parseWorkGroupTable);
  use<Result<std::map<std::string, WorkGroupEntry>>(const std::string &)>(
      &readWorkGroupTable);
  use<Result<std::string>(const std::map<std::string, WorkGroupEntry> &,
                          WorkGroupFormat)>(&printWorkGroupTable);
}

#include "gemm/Tuner/WorkGroupTuner.h"

static void useWorkGroupTunerHeader() {
  static_assert(countsFromZero(
      {TuningMode::Rapid, TuningMode::Normal, TuningMode::Exhaustive}));
  expectFields<&WorkGroupLimits::items, &WorkGroupLimits::perAxis,
               &WorkGroupLimits::required>("WorkGroupLimits");
  use<bool(const std::array<size_t, 3> &, const std::vector<size_t> &) const>(
      &WorkGroupLimits::allows);
  use<std::vector<std::array<size_t, 3>>(
      TuningMode, const std::vector<size_t> &, const WorkGroupLimits &)>(
      &candidateLocalSizes);
  expectFields<&KernelRun::kernel, &KernelRun::configId, &KernelRun::global,
               &KernelRun::outputs>("KernelRun");
  use<std::string(std::string_view, _cl_device_id *)>(&workGroupKey);
  expectFields<&WorkGroupOptions::mode, &WorkGroupOptions::repeats,
               &WorkGroupOptions::tunesNewKernels>("WorkGroupOptions");
  static_assert(std::is_constructible_v<WorkGroupTuner, WorkGroupOptions>);
  use<Result<std::array<size_t, 3>>(_cl_command_queue *, const KernelRun &)>(
      &WorkGroupTuner::localSizeFor);
  use<std::map<std::string, WorkGroupEntry>() const>(&WorkGroupTuner::table);
  use<void(std::map<std::string, WorkGroupEntry>)>(
      &WorkGroupTuner::importTable);
  use<Status(const std::string &)>(&WorkGroupTuner::load);
  use<Status(const std::string &, WorkGroupFormat) const>(
      &WorkGroupTuner::save);
  static_assert(std::is_constructible_v<KernelScheduler, _cl_command_queue *,
                                        WorkGroupTuner *>);
  use<Status(const KernelRun &, _cl_event **) const>(&KernelScheduler::enqueue);
}

int main() {
  useWorkGroupTableHeader();
  useWorkGroupTunerHeader();
}
