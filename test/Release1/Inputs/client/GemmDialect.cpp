// What release 1 offered through the target GemmDialect.

#include "Frozen.h"

#include "gemm/Dialect/GemmDialect.h"

using namespace gemm;

#include "gemm/Dialect/Model.h"
#include "mlir/IR/Builders.h"

static void useModelHeader() {
  use<Library(LibraryOp)>(&readLibrary);
  use<Solution(SolutionOp)>(&readSolution);
  use<Rules(SelectorOp)>(&readRules);
  use<std::vector<Library>(mlir::Operation *)>(&readLibraries);
  use<LibraryOp(mlir::OpBuilder &, mlir::Location, const Library &)>(
      &buildLibrary);
  use<mlir::OwningOpRef<mlir::ModuleOp>(
      mlir::Location, std::span<const Library>)>(&buildModule);
  use<void(mlir::OpBuilder &, mlir::Location, const Rules &,
           std::span<const Solution>)>(&buildRules);
  use<void(LibraryOp, const Library &)>(&updateSelector);
  use<void(LibraryOp, Library &, std::span<const int>)>(&retainSolutions);
  use<mlir::Attribute(mlir::MLIRContext *, const Value &)>(&toAttribute);
  use<mlir::DictionaryAttr(mlir::MLIRContext *, const Parameters &)>(
      &toAttribute);
  use<std::optional<Value>(mlir::Attribute)>(&toValue);
}

/// The builders and accessors that TableGen makes.
static void useOps() {
  mlir::MLIRContext context;
  context.loadDialect<GemmDialect>();
  mlir::OpBuilder builder(&context);
  mlir::Location location = builder.getUnknownLoc();
  mlir::OwningOpRef<LibraryOp> library = LibraryOp::create(
      builder, location, "l", 1, ProblemAttr::get(&context, ProblemType()),
      DeviceAttr::get(&context, "H200", 132), nullptr);
  builder.createBlock(&library->getBodyRegion());
  SolutionOp::create(builder, location, "s", nullptr, nullptr, nullptr, nullptr,
                     nullptr)
      .setSplitK(2);
  builder.createBlock(&SelectorOp::create(builder, location).getBodyRegion());
  builder.createBlock(
      &WhenOp::create(builder, location,
                      ConstraintAttr::get(&context, Constraint()))
           .getBodyRegion());
  TryOp::create(builder, location, "s");
  PickOp::create(builder, location, "s");
  Library read = readLibrary(*library);
  assert(read.solutions[0].tiling.splitK == 2 && read.selector->size() == 1);
  use<mlir::ArrayAttr()>(&ExactOp::getSolutions);
  use<mlir::ArrayAttr()>(&CheapestOp::getCandidates);
  use<llvm::StringRef()>(&NearestOp::getMetric);
  use<ExprAttr()>(&RangeOp::getSubject);
  use<mlir::DictionaryAttr()>(&DefaultsOp::getParameters);
  use<mlir::DenseElementsAttr()>(&MeasurementsOp::getTimes);
  use<llvm::ArrayRef<int64_t>()>(&WorkloadOp::getCalls);
}

int main() {
  useOps();
  useModelHeader();
}
