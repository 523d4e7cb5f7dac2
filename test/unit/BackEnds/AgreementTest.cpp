// Stored IR, compiled C and JIT-run lowering against the interpreter.

#include "RandomLibrary.h"
#include "gemm/Conversion/Dispatch.h"
#include "gemm/Conversion/Passes.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Target/C.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TargetSelect.h"

#include <gtest/gtest.h>

using namespace gemm;

namespace {

constexpr int kRanked = 4;

class Agreement : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("gemm", folder));
    for (int seed = 0; seed < 60; ++seed) {
      Library &library =
          libraries.emplace_back(RandomLibrary(seed).withRules());
      library.name = concat("random", seed);
      if (seed % 4 == 0)
        library.selector = buildRanges(library, RangeTrust::Strict);
    }
  }

  void TearDown() override {
    EXPECT_FALSE(llvm::sys::fs::remove_directories(folder));
  }

  std::string pathOf(const char *name) const {
    return concat(folder.str().str(), '/', name);
  }

  void expectAgreement(llvm::function_ref<void *(const std::string &)> find) {
    for (const Library &library : libraries) {
      auto *compiled =
          reinterpret_cast<int (*)(int64_t, int64_t, int64_t, int64_t)>(
              find(library.name + "_select"));
      ASSERT_TRUE(compiled) << library.name;
      for (const Size &size : RandomLibrary(0).probes(library))
        ASSERT_EQ(compiled(size.m, size.n, size.k, size.batch),
                  select(library, size))
            << library.name << " at " << size.str();
    }
  }

  llvm::SmallString<64> folder;
  std::vector<Library> libraries;
};

TEST_F(Agreement, TextAndBytecodeRoundTrip) {
  for (const char *name : {"rules.mlir", "rules.mlirbc"}) {
    ASSERT_TRUE(saveLogic(libraries, pathOf(name)).ok());
    Result<std::vector<Library>> loaded = loadLogic(pathOf(name));
    ASSERT_TRUE(loaded.ok()) << loaded.error().str();
    for (auto [before, after] : llvm::zip_equal(libraries, *loaded))
      EXPECT_TRUE(before == after) << before.name << " in " << name;
  }
}

TEST_F(Agreement, CompiledC) {
  std::string source = pathOf("rules.c"), object = pathOf("rules.so");
  ASSERT_TRUE(writeFile(source, *emitC(libraries)).ok());
  // Any overflow in the generated arithmetic stops the test.
  ASSERT_EQ(llvm::sys::ExecuteAndWait(GEMM_C_COMPILER,
                                      {GEMM_C_COMPILER, "-std=c99", "-Wall",
                                       "-Wextra", "-Werror", "-ftrapv",
                                       "-DGEMM_SELECT_API=", "-shared", "-fPIC",
                                       source, "-o", object}),
            0);
  auto loaded = llvm::sys::DynamicLibrary::getPermanentLibrary(object.c_str());
  expectAgreement([&](const std::string &name) {
    return loaded.getAddressOfSymbol(name.c_str());
  });
  for (const Library &library : libraries) {
    auto *rank = reinterpret_cast<int (*)(int64_t, int64_t, int64_t, int64_t,
                                          int *, int)>(
        loaded.getAddressOfSymbol((library.name + "_rank").c_str()));
    for (const Size &size : RandomLibrary(0).probes(library)) {
      std::vector<SolutionId> ranked(kRanked);
      ranked.resize(
          rank(size.m, size.n, size.k, size.batch, ranked.data(), kRanked));
      ASSERT_EQ(ranked, rankSolutions(library, size, kRanked))
          << library.name << " at " << size.str();
    }
  }
}

TEST_F(Agreement, RankingStartsWithTheChoiceAndIsLegal) {
  for (const Library &library : libraries) {
    Evaluator evaluator(library);
    for (const Size &size : RandomLibrary(0).probes(library)) {
      std::vector<SolutionId> ranked = rankSolutions(library, size, kRanked),
                              flat;
      for (const auto &decision : evaluator.rank(size, kRanked))
        flat.push_back(decision.solution);
      ASSERT_EQ(flat, ranked) << library.name << " at " << size.str();
      for (SolutionId id : ranked) {
        ASSERT_TRUE(library.isLegal(id, size));
        ASSERT_EQ(llvm::count(ranked, id), 1);
      }
      if (SolutionId first = select(library, size);
          first != kNoSolution && library.isLegal(first, size))
        ASSERT_EQ(ranked.at(0), first);
    }
  }
}

struct Lowered : Agreement, testing::WithParamInterface<SelectorStyle> {};

INSTANTIATE_TEST_SUITE_P(Agreement, Lowered,
                         testing::Values(SelectorStyle::Tables,
                                         SelectorStyle::Calls));

TEST_P(Lowered, RunsInTheJit) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  mlir::MLIRContext context(registry);
  context.loadAllAvailableDialects();
  auto module = buildModule(mlir::UnknownLoc::get(&context), {});
  auto builder = mlir::OpBuilder::atBlockEnd(module->getBody());
  for (const Library &library : libraries)
    buildSelectFunction(builder, module->getLoc(), library.name + "_select",
                        library, GetParam());
  mlir::PassManager passes(&context);
  addLowerToLLVMPipeline(passes);
  ASSERT_TRUE(mlir::succeeded(passes.run(*module)));
  auto engine = llvm::cantFail(mlir::ExecutionEngine::create(
      *module, {.jitCodeGenOptLevel = llvm::CodeGenOptLevel::None}));
  expectAgreement([&](const std::string &name) {
    return llvm::cantFail(engine->lookup(name));
  });
}

} // namespace
