// How a work-group table's keys spell a device.

#ifndef GEMM_LIB_TUNER_WORKGROUP_DEVICENAMES_H
#define GEMM_LIB_TUNER_WORKGROUP_DEVICENAMES_H

#include <string>

namespace gemm {

/// As Arm's Compute Library does: "g76" for a "Mali-G76 r0p0".
std::string keyNameOf(std::string_view deviceName);
/// As tables of format version 1 may. It differs for Immortalis and Midgard.
std::string formerKeyNameOf(std::string_view deviceName);

} // namespace gemm

#endif // GEMM_LIB_TUNER_WORKGROUP_DEVICENAMES_H
