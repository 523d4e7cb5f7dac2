// Keeps this path of release 1 working.

#include "gemm/Model/FlatNearest.h"
