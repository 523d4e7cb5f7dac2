// The files of other tuners: CLBlast, Kernel Tuner, T4 and PyTorch.

#ifndef GEMM_FORMATS_TUNERS_H
#define GEMM_FORMATS_TUNERS_H

#include "gemm/Formats/ResultsBuilder.h"
#include "gemm/Support/Files.h"

namespace gemm {

/// Whether `contents` starts as JSON does, or is a TunableOp file.
bool isTunerFile(std::string_view contents);

/// Adds the timings in a file for which `isTunerFile` holds.
Status importTunerFile(const SourceFile &file, ResultsBuilder &results);

/// A library for each problem type of a TunableOp file. Only winners are
/// known, so its selector is what PyTorch does: an exact look-up, and `Default`
/// for any other size.
Result<std::vector<Library>> importTunableOpLogic(SourceFile file);

} // namespace gemm

#endif // GEMM_FORMATS_TUNERS_H
