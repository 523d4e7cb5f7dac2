// Which build of the libraries a solution's index is of.

#include "BenchRows.h"
#include "ChoiceFiles.h"

#include "Formats/Tensile/Notation/Versions.h"
#include "gemm/Formats/TunableOp.h"
#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"

namespace gemm::tensile {

static constexpr const char *kArchitectureName = "GCN_ARCH_NAME";

/// PyTorch spells hipBLASLt's version as its number, a dash and its revision.
static Versions withGitVersion(Versions versions) {
  if (auto whole = versions.find("HIPBLASLT_VERSION"); whole != versions.end())
    if (size_t dash = whole->second.find('-'); dash != std::string::npos)
      versions.emplace(kGitVersion, whole->second.substr(dash + 1));
  return versions;
}

Versions versionsOf(const Library &library) {
  Versions versions;
  for (const auto &[key, value] : library.metadata)
    if (key.ends_with("_VERSION") || key == kArchitectureName)
      versions[key] = value.str();
  if (library.device.name.starts_with("gfx"))
    versions.emplace(kArchitectureName, library.device.name);
  return withGitVersion(std::move(versions));
}

Result<Versions> versionsIn(const SourceFile &file) {
  Versions versions;
  if (isTunableOp(file.contents)) {
    GEMM_TRY_ASSIGN(TunableOpFile parsed, parseTunableOp(file));
    versions.insert(parsed.validators.begin(), parsed.validators.end());
  }
  for (LineReader lines(file.contents); lines.next();)
    if (std::string_view version = gitVersionIn(lines.text()); !version.empty())
      if (Status same =
              addVersions(versions, {{kGitVersion, std::string(version)}});
          !same.ok())
        return file.error(lines.number(), same.error().message);
  for (LineReader lines(file.contents); !versions.empty() && lines.next();)
    if (std::string_view name = architectureIn(lines.text()); !name.empty())
      versions.emplace(kArchitectureName, name);
  if (versions.empty())
    return file.error(
        0, "the file has no Validator line, and no Git Version of hipBLASLt");
  return withGitVersion(std::move(versions));
}

Status addVersions(Versions &versions, const Versions &more) {
  for (const auto &[key, value] : more) {
    std::string &known = versions.try_emplace(key, value).first->second;
    // An architecture may come with or without its features.
    if (key == kArchitectureName && value.starts_with(known + ':'))
      known = value;
    if (known != value &&
        !(key == kArchitectureName && known.starts_with(value + ':')))
      return Error{concat(key, " is both ", quote(known), " and ", quote(value),
                          ", but an index holds for one build and GPU only")};
  }
  return {};
}

} // namespace gemm::tensile
