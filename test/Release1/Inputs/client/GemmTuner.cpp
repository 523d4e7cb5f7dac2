// What release 1 offered through the target GemmTuner.

#include "Frozen.h"

#include "gemm/Tuner/TuneMain.h"

using namespace gemm;

static void useTuneMainHeader() { use<int(int, char **)>(&tuneMain); }

int main() { useTuneMainHeader(); }
