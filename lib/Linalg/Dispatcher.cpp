#include "Dispatcher.h"

#include "ChoiceAttr.h"
#include "Conversion/OutOfLine.h"
#include "PassSupport/Remarks.h"
#include "Selection/Prove/Legality.h"
#include "Selection/Prune/CapChoices.h"
#include "gemm/Conversion/Dispatch.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Specialize.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace gemm {

static constexpr StringLiteral kSelectPass = "gemm-select-linalg";

Dispatcher::Selector &
Dispatcher::selectorFor(Operation *op, const Consultation &consultation) {
  return selectors[{SymbolTable::getNearestSymbolTable(op), consultation.stage,
                    options.usesIf ? ""
                                   : consultation.region.asConstraint().str()}];
}

void Dispatcher::announce(const Plan &plan) {
  for (const Consultation &each : plan.consultations)
    selectorFor(plan.gemm.op, each).users.push_back(each);
}

std::string Dispatcher::freeName(Operation *user, const std::string &stem) {
  SymbolTable &table =
      symbols.getSymbolTable(SymbolTable::getNearestSymbolTable(user));
  unsigned serial = 0;
  return std::string(SymbolTable::generateSymbolName<32>(
      stem, [&](StringRef taken) { return table.lookup(taken) != nullptr; },
      serial));
}

void Dispatcher::adopt(func::FuncOp function, Operation *user) {
  Operation *scope = SymbolTable::getNearestSymbolTable(user);
  function.setPrivate();
  symbols.getSymbolTable(scope).insert(function,
                                       scope->getRegion(0).front().begin());
}

static bool isStated(const PruneBudget &cap) {
  return cap.maxSolutions || cap.meanLoss;
}

/// Rules for `asked` that use fewer solutions. This says what that loses. It
/// starts from the whole rules, since specialising turns costs into thresholds.
static Result<Rules> cappedRules(const Library &whole, const SizeRegion &asked,
                                 std::span<const SizeRegion> regions,
                                 size_t before, const PruneBudget &cap,
                                 Operation *op) {
  GEMM_TRY_ASSIGN(CappedChoices capped, capChoices(whole, regions, cap));
  Library fewer = whole;
  fewer.retainSolutions(capped.kept);
  addGuards(*fewer.selector, fewer);
  renumberSolutions(*fewer.selector, capped.kept);
  Rules rules = specializeRules(*fewer.selector, whole.solutions, asked);
  size_t after = referencedSolutions(rules).size();
  emitPassRemark(
      kSelectPass, op,
      {PassRemark::RemarkAnalysis,
       "Capped",
       concat("kept ", after, " of ", countOf(int64_t(before), "case"),
              ", which loses ", formatPercent(capped.meanLoss),
              " by the rules' own costs"),
       {{"Kept", after}, {"Loss", formatFixed(capped.meanLoss, 4)}},
       /*showsUnasked=*/true});
  return rules;
}

static SmallVector<mlir::Value> disguised(OpBuilder &builder,
                                          ValueRange values) {
  SmallVector<mlir::Value> results;
  for (mlir::Value value : values)
    results.push_back(disguise(builder, value, results.size()));
  return results;
}

static func::FuncOp wrapOutOfLine(func::FuncOp selector, StringRef name) {
  auto wrapper =
      func::FuncOp::create(selector.getLoc(), name, selector.getFunctionType());
  keepOutOfLine(wrapper);
  auto builder = ImplicitLocOpBuilder::atBlockBegin(selector.getLoc(),
                                                    wrapper.addEntryBlock());
  auto call = func::CallOp::create(builder, selector,
                                   disguised(builder, wrapper.getArguments()));
  func::ReturnOp::create(builder, call.getResults());
  return wrapper;
}

Status Dispatcher::define(Selector &selector, Operation *op) {
  const Consultation &first = selector.users.front();
  const Library &whole = first.stage->rules();
  std::vector<SizeRegion> regions;
  std::vector<Constraint> distinct;
  for (const Consultation &user : selector.users) {
    regions.push_back(user.region);
    if (Constraint own = user.region.asConstraint();
        !llvm::is_contained(distinct, own))
      distinct.push_back(own);
  }
  Constraint asked = Constraint::any(distinct);
  Library library{.solutions = whole.solutions,
                  .measurements = Table(),
                  .selector =
                      distinct.size() == 1
                          ? *first.rules
                          : specializeRules(*whole.selector, whole.solutions,
                                            SizeRegion().where(asked))};
  if (isStated(options.cap)) {
    GEMM_TRY_ASSIGN(library.selector,
                    cappedRules(whole, SizeRegion().where(asked), regions,
                                referencedSolutions(*library.selector).size(),
                                options.cap, op));
  }
  selector.solutions = referencedSolutions(*library.selector);
  library.selector = Rules{{When{asked, *library.selector}}};
  library.retainSolutions(selector.solutions);
  if (Status legal = ensureLegal(library); !legal.ok())
    return Error{
        concat("in library ", quote(whole.name), ", ", legal.error().message)};

  auto builder = OpBuilder::atBlockBegin(
      &SymbolTable::getNearestSymbolTable(op)->getRegion(0).front());
  selector.function = buildSelectFunction(
      builder, op->getLoc(), freeName(op, whole.name + "_select"), library,
      options.usesIf ? SelectorStyle::Calls : SelectorStyle::Tables);
  adopt(selector.function, op);
  if (options.usesIf) {
    selector.function =
        wrapOutOfLine(selector.function, freeName(op, whole.name + "_ask"));
    adopt(selector.function, op);
  }
  return {};
}

namespace {

/// Builds, at the insertion point, what runs for an answer of the selector.
/// `kNoSolution` stands for any that has no case.
using CaseBuilder = function_ref<Result<ValueRange>(SolutionId answer)>;

struct Cases {
  OpBuilder &builder;
  Operation *op;
  mlir::Value answer;
  CaseBuilder buildCase;

  Status fill(Region &region, function_ref<Result<ValueRange>()> build) {
    OpBuilder::InsertionGuard restore(builder);
    builder.createBlock(&region);
    GEMM_TRY_ASSIGN(ValueRange results, build());
    scf::YieldOp::create(builder, op->getLoc(), results);
    return {};
  }

  Result<ValueRange> asSwitch(ArrayRef<int64_t> numbers) {
    mlir::Value index = arith::IndexCastOp::create(
        builder, op->getLoc(), builder.getIndexType(), answer);
    auto switchOp =
        scf::IndexSwitchOp::create(builder, op->getLoc(), op->getResultTypes(),
                                   index, numbers, numbers.size());
    for (auto [body, number] :
         llvm::zip_equal(switchOp.getCaseRegions(), numbers))
      GEMM_TRY(fill(body, [&] { return buildCase(SolutionId(number)); }));
    GEMM_TRY(fill(switchOp.getDefaultRegion(),
                  [&] { return buildCase(kNoSolution); }));
    return ValueRange(switchOp.getResults());
  }

  Result<ValueRange> asChain(ArrayRef<int64_t> numbers) {
    // A longer chain is halved, so that the nesting stays shallow.
    constexpr size_t kLongest = 32;
    if (numbers.empty())
      return buildCase(kNoSolution);
    bool halves = numbers.size() > kLongest;
    size_t count = halves ? numbers.size() / 2 : 1;
    mlir::Value last = arith::ConstantIntOp::create(builder, op->getLoc(),
                                                    numbers[count - 1], 32);
    mlir::Value test = arith::CmpIOp::create(builder, op->getLoc(),
                                             halves ? arith::CmpIPredicate::sle
                                                    : arith::CmpIPredicate::eq,
                                             answer, last);
    auto ifOp = scf::IfOp::create(builder, op->getLoc(), op->getResultTypes(),
                                  test, /*addThenBlock=*/false,
                                  /*addElseBlock=*/false);
    GEMM_TRY(fill(ifOp.getThenRegion(), [&] {
      return halves ? asChain(numbers.take_front(count))
                    : buildCase(SolutionId(numbers.front()));
    }));
    GEMM_TRY(fill(ifOp.getElseRegion(),
                  [&] { return asChain(numbers.drop_front(count)); }));
    return ValueRange(ifOp.getResults());
  }
};

} // namespace

/// The answers of a selector over `solutions` that need a case. After a cap,
/// a solution may serve sizes that were another's.
static SmallVector<int64_t> answersFor(const Consultation &consultation,
                                       ArrayRef<SolutionId> solutions,
                                       const PruneBudget &cap) {
  std::vector<SolutionId> reachable = referencedSolutions(*consultation.rules);
  SmallVector<int64_t> answers;
  for (auto [answer, solution] : llvm::enumerate(solutions))
    if (isStated(cap) || llvm::binary_search(reachable, solution))
      answers.push_back(int64_t(answer));
  return answers;
}

Result<ValueRange> Dispatcher::buildCases(OpBuilder &builder,
                                          const GemmOp &gemm,
                                          std::span<const Consultation> left) {
  if (left.empty()) {
    Operation *copy = builder.clone(*gemm.op);
    copy->setDiscardableAttr(kFallbackAttr, builder.getUnitAttr());
    return ValueRange(copy->getResults());
  }
  const Selector &selector = selectorFor(gemm.op, left.front());
  auto buildCase = [&](SolutionId answer) -> Result<ValueRange> {
    if (answer == kNoSolution)
      return buildCases(builder, gemm, left.subspan(1));
    auto [owner, solution] =
        left.front().stage->ownerOf(selector.solutions[answer]);
    Operation *copy = builder.clone(*gemm.op);
    GEMM_TRY(
        setChoice(copy, *owner, owner->solutions[solution], options.exports));
    return ValueRange(copy->getResults());
  };
  SmallVector<mlir::Value> size = gemm.buildSize(builder);
  auto call =
      func::CallOp::create(builder, gemm.op->getLoc(), selector.function,
                           options.usesIf ? disguised(builder, size) : size);
  Cases cases{builder, gemm.op, call.getResult(0), buildCase};
  SmallVector<int64_t> answers =
      answersFor(left.front(), selector.solutions, options.cap);
  return options.usesIf ? cases.asChain(answers) : cases.asSwitch(answers);
}

/// A function that only runs a copy of `op`, and has no place yet. `inputs`
/// gets what to pass to it.
static OwningOpRef<func::FuncOp> outline(Operation *op,
                                         SmallVector<mlir::Value> &inputs) {
  SetVector<mlir::Value> captured;
  getUsedValuesDefinedAbove(op->getRegions(), captured);
  inputs = op->getOperands();
  llvm::append_range(inputs, captured);

  OpBuilder builder(op->getContext());
  auto function = func::FuncOp::create(
      op->getLoc(), "cases",
      builder.getFunctionType(TypeRange(ValueRange(inputs)),
                              op->getResultTypes()));
  builder.setInsertionPointToStart(function.addEntryBlock());
  IRMapping mapping;
  mapping.map(captured, function.getArguments().take_back(captured.size()));
  Operation *copy = builder.clone(*op, mapping);
  copy->setOperands(function.getArguments().take_front(op->getNumOperands()));
  func::ReturnOp::create(builder, op->getLoc(), copy->getResults());
  return function;
}

Result<ValueRange> Dispatcher::callSharedCases(const Plan &plan) {
  Operation *op = plan.gemm.op;
  SmallVector<mlir::Value> inputs;
  OwningOpRef<func::FuncOp> outlined = outline(op, inputs);
  std::string text;
  llvm::raw_string_ostream stream(text);
  outlined->print(
      stream, OpPrintingFlags().printGenericOpForm().enableDebugInfo(false));
  std::vector<const Rules *> consulted(plan.consultations.size());
  llvm::transform(plan.consultations, consulted.begin(),
                  [](const Consultation &each) { return each.rules; });

  func::FuncOp &function =
      sharedCases[{SymbolTable::getNearestSymbolTable(op), text, consulted}];
  if (!function) {
    function = outlined.release();
    function.setName(
        freeName(op, concat(plan.consultations.front().stage->rules().name, '_',
                            op->getName().stripDialect().str())));
    function.setNoInline(true);
    adopt(function, op);
    Operation *copy = &function.front().front();
    OpBuilder builder(copy);
    GEMM_TRY_ASSIGN(
        ValueRange results,
        buildCases(builder, {copy, plan.gemm.form}, plan.consultations));
    copy->replaceAllUsesWith(results);
    copy->erase();
  }
  OpBuilder builder(op);
  return ValueRange(
      func::CallOp::create(builder, op->getLoc(), function, inputs)
          .getResults());
}

Status Dispatcher::carryOut(const Plan &plan) {
  Operation *op = plan.gemm.op;
  for (const Consultation &each : plan.consultations) {
    Selector &selector = selectorFor(op, each);
    if (!selector.function)
      GEMM_TRY(define(selector, op));
    size_t count = answersFor(each, selector.solutions, options.cap).size();
    emitPassRemark(
        kSelectPass, op,
        {PassRemark::RemarkPassed,
         "Chosen",
         "chooses at run time among " + countOf(int64_t(count), "solution"),
         {{"Library", each.stage->rules().name}, {"Solutions", count}}});
  }
  OpBuilder builder(op);
  GEMM_TRY_ASSIGN(ValueRange results,
                  options.usesIf
                      ? callSharedCases(plan)
                      : buildCases(builder, plan.gemm, plan.consultations));
  op->replaceAllUsesWith(results);
  op->erase();
  return {};
}

} // namespace gemm
