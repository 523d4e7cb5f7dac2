// The command line of gemm-tune.

#include "Options.h"

#include "Support/Parallel.h"
#include "gemm/Support/Limits.h"

#include "Formats/Traces/TorchTrace.h"
#include <algorithm>
#include <cstring>
#include <functional>
#include <getopt.h>

namespace gemm::tuner {
namespace {

using Text = std::string_view;
using Setter = std::function<Status(Text)>;

struct Flag {
  /// Null for a heading.
  const char *name;
  /// Null for a switch.
  const char *value;
  const char *help;
  Setter set;
  char letter = 0;
};

constexpr int kMostDefaultCompilers = 16;

template <typename T>
Setter number(T &target, double least, double most = 1e9) {
  return [&target, least, most](Text text) -> Status {
    std::optional<double> value = parseDouble(text);
    if (!value || !(*value >= least && *value <= most) ||
        double(T(*value)) != *value)
      return Error{concat("expected a ", std::is_integral_v<T> ? "whole " : "",
                          "number from ", least, " to ", int64_t(most),
                          ", got ", quote(text))};
    target = T(*value);
    return {};
  };
}

template <typename T>
Setter constant(T &target, T value) {
  return [&target, value](Text) {
    target = value;
    return Status();
  };
}

Setter text(std::string &target) {
  return [&target](Text value) {
    target = value;
    return Status();
  };
}

/// Appends what `parse` makes of the value.
template <typename T, typename Parser>
Setter list(std::vector<T> &target, Parser parse) {
  return [&target, parse](Text text) -> Status {
    GEMM_TRY_ASSIGN(std::vector<T> items, parse(text));
    target.insert(target.end(), items.begin(), items.end());
    return {};
  };
}

Result<std::vector<std::string>> oneWord(Text text) {
  return std::vector{std::string(text)};
}

Result<std::vector<std::string>> words(Text text) {
  std::vector<Text> parts = split(text, ',');
  return std::vector<std::string>(parts.begin(), parts.end());
}

Result<std::vector<ProblemType>> parseTypes(Text text) {
  std::vector<ProblemType> types;
  for (Text word : split(text, ',')) {
    GEMM_TRY_ASSIGN(types.emplace_back(), parseProblemType(word));
  }
  return types;
}

std::vector<Flag> sizeFlags(Options &options) {
  auto extents = [&](Dim dim) {
    return list(options.extents[size_t(dim)], parseExtents);
  };
  auto tensile = [&](const char *form) {
    return list(options.sizes,
                [form](Text text) { return parseTensileSizes(form, text); });
  };
  auto format = [&](Text name) -> Status {
    GEMM_TRY_ASSIGN(options.sizesFormat, findFormat(sizeFormats(), name));
    return {};
  };
  Sampling &sampling = options.sampling;
  return {
      {nullptr, nullptr, "Sizes (any number of these add up)"},
      {"sizes", "FILE", "a CSV, an application's log, or a Tensile size list",
       list(options.sizeFiles, oneWord)},
      {"log", "FILE", "the same", list(options.sizeFiles, oneWord)},
      {"format", "NAME", "csv, tunableop, lt-trace, torch-trace or blas-log",
       format},
      {"m", "LIST", "such as 64,100 or FIRST:LAST:STEP", extents(Dim::M), 'm'},
      {"n", "LIST", "paired with the values of m", extents(Dim::N), 'n'},
      {"k", "LIST", "likewise", extents(Dim::K), 'k'},
      {"batch", "LIST", "likewise (1)", extents(Dim::Batch)},
      {"cross", nullptr, "take the lists' cross product instead",
       constant(options.crosses, true)},
      {"exact", "SIZE", "Tensile's [M, N, BATCH, K] or [M, N, K]",
       tensile("Exact")},
      {"range", "RANGE", "Tensile's, such as '[[64, 64, 512], 0, [1], 0]'",
       tensile("Range")},
      {"sample", "N", "random sizes, uniform in the logarithm",
       number(sampling.count, 1, limits::kRangeExpansion)},
      {"box", "BOX", "their bounds (16:2048), or m=1:512,n=64,batch=1:8",
       [&](Text text) {
         options.hasBox = true;
         return sampling.setBox(text);
       }},
      {"multiple-of", "N", "round larger m, n and k down to this",
       number(sampling.multipleOf, 1)},
      {"max-gflop", "G", "leave out those with more work",
       number(sampling.maxGflop, 0)},
      {"seed", "N", "choose another sample, or plan (1)",
       number(sampling.seed, 0)},
      {"type", "LIST", "for sizes that state none: f32 (default), f16_TN...",
       list(options.types, parseTypes)}};
}

std::vector<Flag> runFlags(Options &options) {
  auto skip = [&](Text text) -> Status {
    if (text != "unlikely" && text != "none")
      return Error{concat("expected unlikely or none, got ", quote(text))};
    options.skipsUnlikely = text == "unlikely";
    return {};
  };
  auto shard = [&](Text text) -> Status {
    GEMM_TRY_ASSIGN(options.shard, Shard::parse(text));
    return {};
  };
  using enum Options::Action;
  TrialSettings &trials = options.trials;
  return {
      {nullptr, nullptr,
       "Candidates (by default, a search space that suits the device)"},
      {"runner", "COMMAND", "a program that times your own kernels",
       text(options.runner)},
      {"config", "FILE", "a Tensile-style benchmark config",
       list(options.configFiles, oneWord)},
      {"solutions", "LIST", "solution names, or files that list them",
       list(options.solutions, words)},
      {"max-candidates", "N", "take only the first N",
       number(options.maxCandidates, 1)},
      {"skip", "WHICH", "unlikely (default space) or none (otherwise)", skip},
      {nullptr, nullptr, "Planning (by default, every cell is measured)"},
      {"trials", "N", "choose this many, among the sizes or in --box",
       number(options.trialBudget, 1, 1e6)},
      {"time-limit", "SECONDS", "end by then",
       number(options.timeLimit, 0.001)},
      {"compile-first", nullptr,
       "start that clock once a runner has compiled all",
       constant(options.compilesFirst, true)},
      {"prior", "FILE", "results or IR from another device, layout or label",
       list(options.priorFiles, oneWord)},
      {nullptr, nullptr, "Running"},
      {"output", "FILE", "the results; the same command resumes them",
       text(options.output), 'o'},
      {"force", nullptr, "measure afresh, keeping the old file as FILE.old",
       constant(options.force, true)},

      {"device", "DEVICE", "a number, gpu, cpu, or part of a name",
       text(options.device)},
      {"repeats", "N", "the most timings in a trial (5)",
       number(trials.repeats, 1)},
      {"hopeless", "FACTOR", "time only twice what is this much slower (1.5)",
       number(trials.hopelessFactor, 0)},
      {"trial-timeout", "SECONDS",
       "when a trial has hung (30, more for large sizes)",
       number(trials.timeout, 0.001)},
      {"jobs", "N", "processes that compile at once (one a core)",
       number(trials.compilers, 1, 256), 'j'},
      {"shard", "I/N", "do part I, from 0 (the launcher's rank)", shard},
      {"devfreq", "FOLDER", "sweep the clock, as in /sys/class/devfreq/NAME",
       text(options.devfreq)},
      {"clock-levels", "LIST",
       "lowest, highest, all (default), or a step like 25%",
       text(options.clockLevels)},
      {nullptr, nullptr, "Instead of measuring"},
      {"dry-run", nullptr, "print steps, sizes and candidate counts",
       constant(options.action, DryRun)},
      {"list-devices", nullptr, "print the OpenCL devices",
       constant(options.action, ListDevices)},
      {"version", nullptr, "print the version and the kernels' hash",
       constant(options.action, Version)},
      {"help", nullptr, "print this", constant(options.action, Help), 'h'}};
}

std::vector<Flag> flagsOf(Options &options) {
  std::vector<Flag> flags = sizeFlags(options);
  flags.push_back({nullptr, nullptr, "What a CSV of sizes means"});
  for (const TableMeaning::Option &option : TableMeaning::kOptions)
    flags.push_back({option.name, option.value, option.help, [&](Text text) {
                       return options.sizesMeaning.set(option.name, text);
                     }});
  std::ranges::move(runFlags(options), std::back_inserter(flags));
  return flags;
}

Status readFlags(int argc, char **argv, const std::vector<Flag> &flags) {
  // A flag without a letter is known by its position, past every letter.
  constexpr int kFirstCode = 256;
  std::map<int, const Flag *> byCode;
  std::string letters = ":";
  std::vector<option> names;
  for (const Flag &flag : flags) {
    if (!flag.name)
      continue;
    int code = flag.letter ? flag.letter : kFirstCode + int(names.size());
    byCode[code] = &flag;
    names.push_back({flag.name, flag.value ? required_argument : no_argument,
                     nullptr, code});
    if (flag.letter)
      letters += concat(flag.letter, flag.value ? ":" : "");
  }
  names.emplace_back();

  optind = 0;
  for (int code; (code = getopt_long(argc, argv, letters.c_str(), names.data(),
                                     nullptr)) != -1;) {
    if (code == ':')
      return Error{concat(argv[optind - 1], " needs a value")};
    if (code == '?') {
      bool isLetter = optopt > 0 && !byCode.contains(optopt);
      return Error{concat(
          "unknown option ",
          quote(isLetter ? concat('-', char(optopt)) : argv[optind - 1]))};
    }
    const Flag &flag = *byCode[code];
    if (Status set = flag.set(optarg ? optarg : ""); !set.ok())
      return Error{concat("--", flag.name, ": ", set.error().message)};
  }
  return {};
}

} // namespace

FormatList sizeFormats() {
  static const std::vector<const Format *> all = [] {
    std::vector formats{&kTorchTraceFormat};
    formats.insert(formats.end(), kCallFormats.begin(), kCallFormats.end());
    return formats;
  }();
  return all;
}

Result<Options> parseOptions(int argc, char **argv) {
  Options options;
  options.trials.compilers = std::min(usableCores(), kMostDefaultCompilers);
  GEMM_TRY(readFlags(argc, argv, flagsOf(options)));
  options.configFiles.insert(options.configFiles.end(), argv + optind,
                             argv + argc);
  if (options.types.empty())
    options.types.emplace_back();
  if (options.action == Options::Action::Tune && options.output.empty())
    return Error{"name the results file with -o"};
  if (options.output.ends_with(".gz"))
    return Error{
        "results grow row by row and cannot be gzipped; name a .csv file"};
  if (!options.runner.empty() && !options.device.empty())
    return Error{
        "--device is for our OpenCL kernels; a runner chooses its own"};
  if (options.compilesFirst && options.runner.empty())
    return Error{"--compile-first needs --runner"};
  if (!options.priorFiles.empty() && !options.hasBudget())
    return Error{
        "--prior guides the planner; give --trials or --time-limit too"};
  if (options.devfreq.empty() && !options.clockLevels.empty())
    return Error{"--clock-levels needs --devfreq"};
  if (options.clockLevels.empty())
    options.clockLevels = "all";
  return options;
}

std::string helpText() {
  constexpr size_t kHelpColumn = 27;
  std::string help =
      R"(Usage: gemm-tune [CONFIG.yaml [SIZES.yaml]] [OPTION...] -o RESULTS.csv

Times GEMM kernels, and writes the CSV that `gemm-select build` reads. They are
a runner's, or else ours on an OpenCL device. For example:

  gemm-tune --runner 'python3 runner.py' --box 16:4096 --trials 2000 -o out.csv
  gemm-tune --sizes sizes.csv --time-limit 60 -o results.csv
  gemm-tune -m 256,512 -n 1,64 -k 512 --cross --type f16_TN -o results.csv
  gemm-tune config.yaml --dry-run
)";
  Options unused;
  for (const Flag &flag : flagsOf(unused)) {
    if (!flag.name) {
      help += concat('\n', flag.help, ":\n");
      continue;
    }
    std::string usage = flag.letter ? concat("  -", flag.letter) : " ";
    if (std::strlen(flag.name) > 1)
      usage += concat(flag.letter ? ", --" : " --", flag.name);
    usage += concat(' ', flag.value ? flag.value : "");
    usage.resize(std::max(usage.size(), kHelpColumn), ' ');
    help += concat(usage, flag.help, '\n');
  }
  return help;
}

} // namespace gemm::tuner
