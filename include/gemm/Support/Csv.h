// Keeps this path of release 1 working.

#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Support/CsvReader.h"
