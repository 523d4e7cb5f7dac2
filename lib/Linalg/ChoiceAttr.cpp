#include "ChoiceAttr.h"

#include "Formats/IR/IRFormat.h"
#include "Model/AttributeText.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Support/Text.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;

namespace gemm {

static Result<Attribute> readAttribute(MLIRContext *context,
                                       const std::string &text) {
  GEMM_TRY(checkNestingAndAliases({"", text}));
  Attribute attribute;
  GEMM_TRY(catchFirstError(*context, [&] {
    attribute = parseAttribute(text, context);
    return success(bool(attribute));
  }));
  return attribute;
}

/// An attribute whose dialect the context lacks stays as text.
static DictionaryAttr parametersOf(MLIRContext *context,
                                   const Solution &solution) {
  NamedAttrList parameters = toAttribute(context, solution.parameters);
  for (const auto &[name, value] : solution.parameters)
    if (const std::string *text = attributeTextOf(value); text && !name.empty())
      if (Result<Attribute> attribute = readAttribute(context, *text);
          attribute.ok())
        parameters.set(name, *attribute);
  return parameters.getDictionary(context);
}

static Status exportParameter(Operation *op, const Solution &solution,
                              StringRef request) {
  auto [name, stated] = request.split('=');
  std::string_view parameter = stated.empty() ? name : stated;
  auto found = solution.parameters.find(parameter);
  if (name.empty())
    return Error{"expects `set` as NAME or NAME=PARAMETER, got " +
                 quote(request)};
  if (found == solution.parameters.end())
    return Error{concat("solution ", quote(solution.name), " has no parameter ",
                        quote(parameter), " to set")};
  const std::string *text = statedAttributeTextOf(found->second);
  Result<Attribute> attribute =
      text ? readAttribute(op->getContext(), *text)
           : toAttribute(op->getContext(), found->second);
  if (!attribute.ok())
    return Error{
        concat("the parameter ", quote(parameter), " of solution ",
               quote(solution.name),
               " cannot be read as an attribute: ", attribute.error().message)};
  op->setAttr(name, *attribute);
  return {};
}

Status setChoice(Operation *op, const Library &library,
                 const Solution &solution, ArrayRef<std::string> exports) {
  MLIRContext *context = op->getContext();
  Parameters fields{{"library", library.name}, {"name", solution.name}};
  for (TilingField field : kTilingFields)
    fields.emplace(field.name, solution.tiling.*field.member);
  NamedAttrList choice = toAttribute(context, fields);
  choice.set("parameters", parametersOf(context, solution));
  op->setDiscardableAttr(kChoiceAttr, choice.getDictionary(context));
  for (const std::string &request : exports)
    GEMM_TRY(exportParameter(op, solution, request));
  return {};
}

} // namespace gemm
