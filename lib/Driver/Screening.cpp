// Tells the user of faults in results that were read without an error.

#include "Screening.h"
#include "gemm/Selection/Screen.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm {

static void warnOfOutliers(std::span<const Outlier> outliers,
                           const Library &library, const CellPlaces &places,
                           std::string_view fate, const std::string &file,
                           Listener &listener) {
  constexpr size_t kMostNamed = 50;
  for (const Outlier &outlier :
       outliers.first(std::min(outliers.size(), kMostNamed))) {
    FilePlace place = places.find(outlier.row, outlier.solution);
    listener.warn({concat(outlier.describe(library), "; ", fate),
                   place.file.empty() ? file : std::string(place.file),
                   place.line});
  }
  if (outliers.size() > kMostNamed)
    listener.warn({concat(outliers.size(), " times are wild in all"), file});
}

void screenResults(ImportedResults &results, OutlierPolicy policy,
                   const std::string &file, Listener &listener) {
  for (auto [library, places] :
       llvm::zip_equal(results.libraries, results.places)) {
    if (std::optional<std::string> doubt = doubtAboutUnit(library.measurements))
      listener.warn(
          {concat(*doubt, "; if the unit is wrong, state it with --unit"),
           file});
    if (policy == OutlierPolicy::Trust)
      continue;
    std::vector<Outlier> outliers = findOutliers(library);
    bool drops = policy == OutlierPolicy::Drop;
    warnOfOutliers(outliers, library, places,
                   drops ? "it is left out, unless you give --keep-outliers"
                         : "measure it again",
                   file, listener);
    if (drops)
      dropOutliers(library.measurements, outliers);
  }
}

} // namespace gemm
