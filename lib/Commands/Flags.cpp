#include "Flags.h"

#include "Formats/ResultsFiles.h"
#include "gemm/Support/Text.h"

#include <set>

namespace fs = std::filesystem;

namespace gemm {

void Flags::addOutput(llvm::StringRef name, std::string &path,
                      const char *help) {
  add(name, path, "path", help);
  outputs.push_back(&path);
}

void Flags::addLogic(LogicOptions &logic) {
  add("", logic.input, "LOGIC");
  add("library", logic.library, "name",
      "Use only the library with this name or problem type");
  add("range-tree", logic.rangeTree,
      "Follow a logic file's range tree where it has no exact row");
  reads(Role::Logic, logic.input);
}

void Flags::addResults(ResultsOptions &results) {
  add("solutions", results.solutions, "csv",
      "The solutions' tiles, parameters and requirements");
  add("name", results.name, "name",
      "The library's name, which generated functions start with");
  add("type", results.type, "type",
      "The problem type of results that state none (f32_NN)");
  add("size", results.size, "MxNxK", "The size of results that state none");
  add("compute-units", results.computeUnits, "count",
      "The device's number of compute units");
  reads(Role::Results, results.inputs);
}

void Flags::addHardware(Hardware &hardware) {
  add("architecture", hardware.name, "name",
      "Use the logic for this GPU, such as gfx90a or aldebaran");
  add("arch", hardware.name, "name", "Short for --architecture");
  add("compute-units", hardware.computeUnits, "count",
      "Leave out logic for another number of compute units");
  add("apu", hardware.isApu, "The GPU is an APU; or --apu=false");
  add("cu-efficiency", hardware.perComputeUnit,
      "Use CUEfficiency logic for every call; or with =false, for none");
  add("experimental", hardware.experimental, "Use experimental logic too");
}

std::span<Input> Flags::Inputs::all() const {
  if (Input *const *one = std::get_if<Input *>(&target))
    return {*one, 1};
  return *std::get<std::vector<Input> *>(target);
}

void Flags::addReader(Role role, Inputs read) {
  if (readers.empty())
    add("format", statedFormats, "[role=]name",
        "Read the logic, results or calls in this format, whatever they look "
        "like");
  if (role != Role::Logic && statedMeaning.empty())
    addTableMeaning();
  readers.emplace_back(role, read);
  inputs.push_back(read);
}

void Flags::addTableMeaning() {
  for (auto [name, value, help] : TableMeaning::kOptions)
    if (value)
      add(name, statedMeaning[name], value, help);
    else
      add(name, isRowMajor, help);
}

Status Flags::applyTableMeaning() {
  TableMeaning meaning{.isRowMajor = isRowMajor};
  for (const auto &[name, values] : statedMeaning)
    for (const std::string &value : values)
      if (Status set = meaning.set(name, value); !set.ok())
        return Error{concat("--", name, ": ", set.error().message)};
  for (const Inputs &some : inputs)
    for (Input &input : some.all())
      input.meaning = meaning;
  return {};
}

/// Whether reading `input`, a file or a folder, reads the file at `path`.
static bool isReadFrom(const fs::path &input, const fs::path &path) {
  std::error_code missing;
  if (!fs::is_directory(input, missing))
    return fs::equivalent(input, path, missing);
  return isResultsName(path) &&
         fs::equivalent(input, fs::canonical(path, missing).parent_path(),
                        missing);
}

Status Flags::checkOutputs() const {
  std::set<fs::path> written;
  std::error_code missing;
  for (const std::string *output : outputs) {
    bool isFile = fs::is_regular_file(*output, missing);
    // A stream or a device can be written twice, and read as well.
    if (output->empty() || *output == "-" || *output == "/dev/stdout" ||
        (!isFile && fs::exists(*output, missing)))
      continue;
    if (!written
             .insert(
                 fs::weakly_canonical(fs::absolute(*output, missing), missing))
             .second)
      return Error{"two outputs have this path; give each its own", *output};
    for (const Inputs &some : inputs)
      for (const Input &input : some.all())
        if (isFile && &input != edited &&
            isReadFrom(input.path == "-" ? "/dev/stdin" : input.path, *output))
          return Error{
              "the output would replace this input; write to another path",
              *output};
  }
  return {};
}

Status Flags::finish() {
  GEMM_TRY(applyFormats());
  GEMM_TRY(applyTableMeaning());
  return checkOutputs();
}

Status Flags::applyFormats() {
  static constexpr std::array kRoleNames{"logic", "results", "calls"};
  for (llvm::StringRef stated : statedFormats) {
    auto [roleName, name] = stated.contains('=')
                                ? stated.split('=')
                                : std::pair(llvm::StringRef(), stated);
    GEMM_TRY_ASSIGN(const Format *format, findFormat(formats(), name));
    auto first = llvm::find_if(readers, [&](const auto &reader) {
      return format->serves(reader.first) &&
             (roleName.empty() || roleName == kRoleNames[size_t(reader.first)]);
    });
    if (first == readers.end())
      return Error{concat(
          "this command reads no ", roleName.empty() ? "input" : roleName.str(),
          " in the format ", quote(name),
          roleName.empty() ? "" : "; the roles are logic, results and calls")};
    for (const auto &[role, read] : readers)
      if (role == first->first)
        for (Input &input : read.all())
          input.format = format;
  }
  return {};
}

} // namespace gemm
