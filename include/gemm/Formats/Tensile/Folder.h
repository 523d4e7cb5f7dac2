// Reads many logic files at once.

#ifndef GEMM_FORMATS_TENSILE_FOLDER_H
#define GEMM_FORMATS_TENSILE_FOLDER_H

#include "gemm/Formats/LogicFiles.h"

namespace gemm::tensile {

/// The YAML files at any depth under `folder`, sorted. There must be one.
Result<std::vector<std::string>> findLogicFiles(const std::string &folder);

using gemm::LogicFiles;
using gemm::ReadOptions;

/// Reads in parallel.
LogicFiles readLogicFiles(const std::vector<std::string> &paths,
                          const ReadOptions &options = {});

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_FOLDER_H
