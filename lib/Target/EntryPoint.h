// What the emitters share of the one entry point over a file's libraries.

#ifndef GEMM_LIB_TARGET_ENTRYPOINT_H
#define GEMM_LIB_TARGET_ENTRYPOINT_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Whether there is a choice among `libraries` that generated code can make.
/// Another run time's logic has a search order of its own, so it gets none.
bool needsEntryPoint(std::span<const Library> libraries);

/// What every name starts with before its type, as `build --name` leaves it.
/// May be empty.
std::string sharedStemOf(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_LIB_TARGET_ENTRYPOINT_H
