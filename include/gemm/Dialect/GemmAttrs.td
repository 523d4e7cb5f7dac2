// The attributes of the gemm dialect.

#ifndef GEMM_DIALECT_GEMMATTRS_TD
#define GEMM_DIALECT_GEMMATTRS_TD

include "gemm/Dialect/GemmDialect.td"
include "mlir/IR/AttrTypeBase.td"

class Gemm_Attr<string name, string attrMnemonic>
    : AttrDef<Gemm_Dialect, name> {
  let mnemonic = attrMnemonic;
}

// Wraps one of the plain types that the algorithms work on.
class Gemm_PlainAttr<string name, string attrMnemonic, string type>
    : Gemm_Attr<name, attrMnemonic> {
  let parameters = (ins AttrParameter<type, "", "const " # type # " &">:$value);
  let hasCustomAssemblyFormat = 1;
}

def Gemm_ExprAttr : Gemm_PlainAttr<"Expr", "expr", "::gemm::Expr"> {
  let summary = "An integer function of a size";
  let description = [{
    Built from `m`, `n`, `k`, `batch` and whole numbers with `+`, `*`, `/`
    (rounding down), `mod`, `ceildiv(a, b)`, `min(a, b)` and `max(a, b)`.
    Divisors are positive constants. Values are never negative, and sums and
    products stop at 2^63 - 1 instead of overflowing.

    Ops write an expression bare. Elsewhere it is quoted:
    `#gemm.expr<"ceildiv(m, 128) * n">`.
  }];
}

def Gemm_ConstraintAttr
    : Gemm_PlainAttr<"Constraint", "constraint", "::gemm::Constraint"> {
  let summary = "A condition on a size";
  let description = [{
    Comparisons of size expressions (`<`, `<=`, `==`, `<>`, `>=`, `>`), joined
    by `and`, `or` and `not`. MLIR reserves `!` and `%`, so `!=` is written
    `<>`, and a remainder `mod`.

    Ops write a constraint in parentheses. Elsewhere it is quoted:
    `#gemm.constraint<"k mod 8 == 0 and m * n < 4096">`.
  }];
}

def Gemm_ProblemAttr
    : Gemm_PlainAttr<"Problem", "problem", "::gemm::ProblemType"> {
  let summary = "The element types and transposes of a GEMM";
  let description = [{
    The input, output and accumulation types, then `N`, `T` or `C` for each of
    A and B: `<f16, f16, f32, TN>`. A type that came from Tensile ends with its
    name there: `<f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB">`.
  }];
}

def Gemm_DeviceAttr : Gemm_Attr<"Device", "device"> {
  let summary = "The device that a library was measured on";
  let description = [{
    `<"H200", compute_units = 132>`. The count may be left out.
  }];
  let parameters = (ins
    StringRefParameter<>:$name,
    DefaultValuedParameter<"int64_t", "0">:$computeUnits);
  let assemblyFormat =
      "`<` $name (`,` `compute_units` `=` $computeUnits^)? `>`";
  let genVerifyDecl = 1;
}

def Gemm_CandidateAttr : Gemm_Attr<"Candidate", "candidate"> {
  let summary = "A solution and its closed-form cost";
  let description = [{
    `@wide slots 132 cost(3100 + 52 * waves + 7 * wave_steps)`. See
    `gemm.cheapest` for the terms.
  }];
  let parameters = (ins
    "::mlir::FlatSymbolRefAttr":$solution,
    "int64_t":$slots,
    ArrayRefParameter<"int64_t">:$weights);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def Gemm_MapAttr : Gemm_Attr<"Map", "map"> {
  let summary = "A parameter that is a map whose keys are not all names";
  let description = [{
    The keys, then the values: `#gemm.map<[0, 3], [64, 128]>`.
  }];
  let parameters = (ins "::mlir::ArrayAttr":$keys, "::mlir::ArrayAttr":$values);
  let assemblyFormat = "`<` $keys `,` $values `>`";
  let genVerifyDecl = 1;
}

#endif // GEMM_DIALECT_GEMMATTRS_TD
