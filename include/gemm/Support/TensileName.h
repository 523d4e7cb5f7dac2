// Keeps this path of release 1 working.

#include "gemm/Formats/Tensile/Names.h"
