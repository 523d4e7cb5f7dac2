// The command line of gemm-tune.

#ifndef GEMM_LIB_TUNER_OPTIONS_H
#define GEMM_LIB_TUNER_OPTIONS_H

#include "Formats/Common/Format.h"
#include "Tuner/Config/Sizes.h"
#include "Tuner/Runner/Shard.h"
#include "Tuner/Runner/Target.h"

namespace gemm::tuner {

struct Options {
  enum class Action { Tune, DryRun, ListDevices, Help, Version };
  Action action = Action::Tune;

  std::vector<std::string> sizeFiles, configFiles;
  /// Of `sizeFiles`. Null to tell it from their contents.
  const Format *sizesFormat = nullptr;
  TableMeaning sizesMeaning;
  /// From --exact and --range.
  std::vector<Size> sizes;
  ExtentLists extents;
  bool crosses = false;
  Sampling sampling;
  bool hasBox = false;
  /// For the sizes that state no type.
  std::vector<ProblemType> types;

  /// Names, and files of names.
  std::vector<std::string> solutions;
  size_t maxCandidates = SIZE_MAX;
  std::optional<bool> skipsUnlikely;

  /// A shell command. Empty for our OpenCL kernels.
  std::string runner;
  /// The most trials to plan; 0 for no bound.
  int64_t trialBudget = 0;
  std::vector<std::string> priorFiles;

  std::string output, device;
  bool force = false, compilesFirst = false;
  double timeLimit = kForever;
  TrialSettings trials;
  Shard shard = Shard::ofLauncher();
  std::string devfreq, clockLevels;

  bool hasBudget() const { return trialBudget > 0 || timeLimit != kForever; }
};

/// The formats that `sizeFiles` may have.
FormatList sizeFormats();

Result<Options> parseOptions(int argc, char **argv);
std::string helpText();

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPTIONS_H
