#include "gemm/Commands/Main.h"

int main(int argc, char **argv) { return gemm::translateMain(argc, argv); }
