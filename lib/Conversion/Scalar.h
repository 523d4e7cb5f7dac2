// Arithmetic and loops that read as C++ and build arith and scf ops.

#ifndef GEMM_LIB_CONVERSION_SCALAR_H
#define GEMM_LIB_CONVERSION_SCALAR_H

#include "gemm/Model/Expr.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace gemm {

/// An i1, an i64 or an f64. Its operators build ops at the insertion point.
struct Scalar {
  mlir::ImplicitLocOpBuilder *builder = nullptr;
  mlir::Value value;

  bool isReal() const { return value.getType().isF64(); }

  /// A constant of the same type.
  Scalar like(int64_t number) const {
    mlir::Type type = value.getType();
    return {builder,
            mlir::arith::ConstantOp::create(
                *builder, isReal() ? mlir::TypedAttr(builder->getFloatAttr(
                                         type, double(number)))
                                   : builder->getIntegerAttr(type, number))};
  }

  template <typename Op, typename... Scalars>
  Scalar apply(Scalars... others) const {
    return {builder, Op::create(*builder, value, others.value...)};
  }

  template <typename WholeOp, typename RealOp>
  Scalar either(Scalar other) const {
    return isReal() ? apply<RealOp>(other) : apply<WholeOp>(other);
  }

  Scalar compare(mlir::arith::CmpIPredicate whole,
                 mlir::arith::CmpFPredicate real, Scalar other) const {
    if (isReal())
      return {builder,
              mlir::arith::CmpFOp::create(*builder, real, value, other.value)};
    return {builder,
            mlir::arith::CmpIOp::create(*builder, whole, value, other.value)};
  }

  Scalar operator+(Scalar other) const {
    return either<mlir::arith::AddIOp, mlir::arith::AddFOp>(other);
  }
  Scalar operator-(Scalar other) const {
    return either<mlir::arith::SubIOp, mlir::arith::SubFOp>(other);
  }
  Scalar operator*(Scalar other) const {
    return either<mlir::arith::MulIOp, mlir::arith::MulFOp>(other);
  }
  Scalar operator/(Scalar other) const {
    return either<mlir::arith::DivUIOp, mlir::arith::DivFOp>(other);
  }
  Scalar operator>>(Scalar bits) const {
    return apply<mlir::arith::ShRUIOp>(bits);
  }
  Scalar operator&(Scalar other) const {
    return apply<mlir::arith::AndIOp>(other);
  }
  Scalar operator|(Scalar other) const {
    return apply<mlir::arith::OrIOp>(other);
  }
  Scalar operator<(Scalar other) const {
    return compare(mlir::arith::CmpIPredicate::slt,
                   mlir::arith::CmpFPredicate::OLT, other);
  }
  Scalar equals(Scalar other) const {
    return compare(mlir::arith::CmpIPredicate::eq,
                   mlir::arith::CmpFPredicate::OEQ, other);
  }
  Scalar min(Scalar other) const { return apply<mlir::arith::MinSIOp>(other); }
  Scalar max(Scalar other) const { return apply<mlir::arith::MaxSIOp>(other); }
  Scalar select(Scalar ifTrue, Scalar ifFalse) const {
    return apply<mlir::arith::SelectOp>(ifTrue, ifFalse);
  }

  /// Values are below 2^63, so an unsigned sum never wraps.
  Scalar saturatingAdd(Scalar other) const {
    return (*this + other).apply<mlir::arith::MinUIOp>(like(kSaturated));
  }
  /// LLVM turns the division into a test of the overflow flag. Some compilers
  /// lack the `mului_extended` that would say so directly.
  Scalar saturatingMul(Scalar other) const {
    Scalar divisor = max(like(1)), limit = like(kSaturated);
    Scalar overflows = (like(-1) / divisor)
                           .compare(mlir::arith::CmpIPredicate::ult, {}, other);
    return overflows.select(limit,
                            (*this * other).apply<mlir::arith::MinUIOp>(limit));
  }
  Scalar ceilDiv(Scalar divisor) const {
    return (*this + (divisor - like(1))) / divisor;
  }

  /// Reads an i64 as unsigned.
  Scalar real() const {
    return {builder, mlir::arith::UIToFPOp::create(
                         *builder, builder->getF64Type(), value)};
  }
  /// The same for a value below 2^63, and quicker on x86.
  Scalar signedReal() const {
    return {builder, mlir::arith::SIToFPOp::create(
                         *builder, builder->getF64Type(), value)};
  }
  mlir::Value index() const {
    return mlir::arith::IndexCastOp::create(*builder, builder->getIndexType(),
                                            value);
  }
};

/// `condition ? ifTrue() : ifFalse()`, which runs only one of them. Each gives
/// a range of values.
template <typename IfTrue, typename IfFalse>
mlir::ValueRange buildIf(Scalar condition, IfTrue ifTrue, IfFalse ifFalse) {
  mlir::ImplicitLocOpBuilder &builder = *condition.builder;
  auto yielding = [&](auto &branch) {
    return [&](mlir::OpBuilder &, mlir::Location) {
      mlir::scf::YieldOp::create(builder, branch());
    };
  };
  return mlir::scf::IfOp::create(builder, condition.value, yielding(ifTrue),
                                 yielding(ifFalse))
      .getResults();
}

/// `first && second()`.
inline Scalar andThen(Scalar first, llvm::function_ref<Scalar()> second) {
  return {first.builder, buildIf(
                             first, [&] { return second().value; },
                             [&] { return first.value; })
                             .front()};
}

/// `first || second()`.
inline Scalar orElse(Scalar first, llvm::function_ref<Scalar()> second) {
  return {first.builder, buildIf(
                             first, [&] { return first.value; },
                             [&] { return second().value; })
                             .front()};
}

/// `while (goesOn(state...)) state = step(state...)`.
template <size_t Count, typename GoesOn, typename Step>
std::array<Scalar, Count> buildLoop(const std::array<Scalar, Count> &state,
                                    GoesOn goesOn, Step step) {
  mlir::ImplicitLocOpBuilder &builder = *state.front().builder;
  auto wrap = [&](mlir::ValueRange values) {
    std::array<Scalar, Count> scalars;
    for (auto [scalar, value] : llvm::zip_equal(scalars, values))
      scalar = {&builder, value};
    return scalars;
  };
  auto unwrap = [](const std::array<Scalar, Count> &scalars) {
    return llvm::map_to_vector(scalars, [](Scalar each) { return each.value; });
  };
  llvm::SmallVector<mlir::Value> first = unwrap(state);
  auto op = mlir::scf::WhileOp::create(
      builder, mlir::TypeRange(mlir::ValueRange(first)), first,
      [&](mlir::OpBuilder &, mlir::Location, mlir::ValueRange values) {
        mlir::scf::ConditionOp::create(
            builder, std::apply(goesOn, wrap(values)).value, values);
      },
      [&](mlir::OpBuilder &, mlir::Location, mlir::ValueRange values) {
        mlir::scf::YieldOp::create(builder,
                                   unwrap(std::apply(step, wrap(values))));
      });
  return wrap(op.getResults());
}

} // namespace gemm

#endif // GEMM_LIB_CONVERSION_SCALAR_H
