// The keys of a library's metadata that say which build its indices are of.

#ifndef GEMM_LIB_FORMATS_TENSILE_NOTATION_VERSIONS_H
#define GEMM_LIB_FORMATS_TENSILE_NOTATION_VERSIONS_H

namespace gemm::tensile {

/// The revision that hipBLASLt checks an override file against. TunableOp's
/// validators are kept under their own names.
inline constexpr const char *kGitVersion = "HIPBLASLT_GIT_VERSION";
/// Set, to the name of a version, when the results disagreed on it.
inline constexpr const char *kMixedVersions = "mixed_versions";

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_NOTATION_VERSIONS_H
