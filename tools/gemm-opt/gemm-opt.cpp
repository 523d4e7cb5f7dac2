#include "gemm/Commands/Main.h"

int main(int argc, char **argv) { return gemm::optMain(argc, argv); }
