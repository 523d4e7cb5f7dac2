// The pass that writes the sizes of a module's GEMMs.

#include "InferSizes.h"
#include "Reports.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Files.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include "Model/Sampler.h"
#include <set>

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_COLLECTWORKLOADPASS
#include "gemm/Linalg/Passes.h.inc"

namespace {

class WorkloadTable {
public:
  void add(const GemmForm &form, const Size &size) {
    Labels labels = form.labels;
    std::string type(labelOf(labels, kTypeLabel));
    labels.erase(kTypeLabel);
    for (const auto &[name, value] : labels)
      labelNames.insert(name);
    if (size.inDomain())
      ++counts[{type, form.type.input, form.type.transA, form.type.transB,
                labels, size}];
  }

  std::string csv() const {
    std::string text = "m,n,k,batch,type,trans_a,trans_b,count";
    for (const std::string &name : labelNames)
      text += ',' + csvText("label:" + name);
    for (const auto &[key, count] : counts) {
      const auto &[type, element, transA, transB, labels, size] = key;
      text += concat('\n', size.m, ',', size.n, ',', size.k, ',', size.batch,
                     ',', type.empty() ? nameOf(element) : csvText(type), ',',
                     int(transA != Transpose::N), ',',
                     int(transB != Transpose::N), ',', count);
      for (const std::string &name : labelNames)
        text += ',' + csvText(labelOf(labels, name));
    }
    return text + '\n';
  }

private:
  std::set<std::string> labelNames;
  std::map<
      std::tuple<std::string, ElementType, Transpose, Transpose, Labels, Size>,
      int64_t>
      counts;
};

/// Whether the pass manager runs the pass on other ops than `root` too.
bool hasPeers(Operation *root) {
  for (Operation *op = root; op->getBlock(); op = op->getParentOp())
    for (Operation &other : *op->getBlock())
      if (&other != op && other.getName() == op->getName() &&
          !other.getRegion(0).empty())
        return true;
  return false;
}

struct CollectWorkloadPass
    : impl::CollectWorkloadPassBase<CollectWorkloadPass> {
  using Base::Base;

  Result<std::vector<int64_t>> dynamicExtents() const {
    constexpr int64_t kLargestDefault = 4096;
    constexpr int64_t kMostDraws = 100'000;
    if (draws < 0 || draws > kMostDraws)
      return Error{concat("expects `draws` from 0 to ", kMostDraws)};
    std::vector<int64_t> extents(dynamic.begin(), dynamic.end());
    for (int64_t extent : extents)
      if (extent < 1 || extent > kMaxExtent)
        return Error{concat("expects values of `dynamic` from 1 to ",
                            kMaxExtent, ", got ", extent)};
    for (int64_t extent = 1; dynamic.empty() && extent <= kLargestDefault;
         extent *= 2)
      extents.push_back(extent);
    return extents;
  }

  /// Adds the sizes that follow from `shapes`, and leaves the other ops in
  /// `gemms`.
  Status addInferred(FunctionOpInterface function, std::vector<GemmOp> &gemms,
                     WorkloadTable &table) const {
    std::vector<std::vector<Size>> found(gemms.size());
    for (const std::string &text : shapes) {
      GEMM_TRY_ASSIGN(std::vector<DynamicShape> all, parseShapes(text));
      for (const DynamicShape &shape : all) {
        GEMM_TRY_ASSIGN(auto sizes, inferSizes(function, gemms, shape));
        for (auto [size, own] : llvm::zip_equal(sizes, found))
          if (size)
            own.push_back(*size);
      }
    }
    std::vector<GemmOp> unknown;
    for (auto [gemm, sizes] : llvm::zip_equal(gemms, found)) {
      if (!std::ranges::all_of(sizes, &Size::inDomain)) {
        unknown.push_back(gemm);
        continue;
      }
      for (const Size &size : sizes)
        table.add(gemm.form, size);
    }
    gemms = std::move(unknown);
    return {};
  }

  void addDrawn(const GemmOp &gemm, ArrayRef<int64_t> extents,
                WorkloadTable &table) const {
    auto [least, most] = std::ranges::minmax(extents);
    Size fixed = gemm.size();
    Box box{gemm.size(least), gemm.size(most)};
    if (!box.least.inDomain())
      return;
    for (Dim dim : kDims)
      box.most[dim] = std::min(box.most[dim], kMaxExtent);
    SizeSampler sampler(box);
    std::set<Size> sizes;
    for (int64_t draw = 0; draw < draws; ++draw)
      sizes.insert(sampler.inside(fixed));
    for (const Size &size : sizes)
      table.add(gemm.form, size);
  }

  void addAssumed(const GemmOp &gemm, ArrayRef<int64_t> extents,
                  WorkloadTable &table) const {
    if (gemm.isDynamic() && dynamic.empty())
      emitPassRemark(
          getArgument(), gemm.op,
          {PassRemark::RemarkAnalysis,
           "Dynamic",
           concat(gemm.op->getName().getStringRef(),
                  shapes.empty() ? " is dynamic"
                                 : " has a size that `shapes` does not settle",
                  ", and gets powers of two up to ", extents.back(),
                  "; list other values in `dynamic`"),
           {},
           /*showsUnasked=*/true});
    if (draws > 0)
      return addDrawn(gemm, extents, table);
    for (int64_t extent :
         extents.take_front(gemm.isDynamic() ? extents.size() : 1))
      table.add(gemm.form, gemm.size(extent));
  }

  Result<std::string> collect(Tally &tally) {
    if (hasPeers(getOperation()))
      return Error{"--gemm-collect-workload writes one file, so run it on the "
                   "outermost module"};
    GEMM_TRY_ASSIGN(std::vector<int64_t> extents, dynamicExtents());
    llvm::MapVector<FunctionOpInterface, std::vector<GemmOp>> byFunction;
    for (Operation *op : contractionsIn(getOperation())) {
      Result<GemmOp> gemm = GemmOp::match(
          op, asWritten ? Widening::AsWritten : Widening::LookThrough);
      if (!gemm.ok()) {
        tally.missed(op, gemm.error());
        continue;
      }
      tally.handled();
      byFunction[op->getParentOfType<FunctionOpInterface>()].push_back(*gemm);
    }
    WorkloadTable table;
    for (auto &[function, gemms] : byFunction) {
      // The shapes are those of what a user calls.
      if (!shapes.empty() && function && function.isPublic())
        GEMM_TRY(addInferred(function, gemms, table));
      for (const GemmOp &gemm : gemms)
        addAssumed(gemm, extents, table);
    }
    return table.csv();
  }

  void runOnOperation() override {
    Tally tally(*this, "LeftOut", "left out");
    Result<std::string> csv = collect(tally);
    if (csv.ok() && failed(tally.finish(getOperation(), strict)))
      return signalPassFailure();
    if (Status status = csv.ok() ? writeFile(output, *csv) : csv.error();
        !status.ok()) {
      (void)reportError(getOperation()->getLoc(), status.error());
      signalPassFailure();
    }
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace gemm
