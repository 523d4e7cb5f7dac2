// Tells the user of faults in results that were read without an error.

#ifndef GEMM_LIB_DRIVER_SCREENING_H
#define GEMM_LIB_DRIVER_SCREENING_H

#include "Inputs.h"
#include "gemm/Formats/Results.h"

namespace gemm {

/// Warns of implausible units, and treats wild times as `outliers` says.
/// `file` gets the blame for what has no line of its own.
void screenResults(ImportedResults &results, OutlierPolicy outliers,
                   const std::string &file, Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_SCREENING_H
