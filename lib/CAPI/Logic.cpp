#include "gemm-c/Logic.h"

#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Results.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Model/TilingFields.h"
#include "gemm/Registration.h"
#include "gemm/Support/Text.h"
#include "gemm/Target/C.h"
#include "gemm/Target/Python.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

#include <mutex>

using namespace gemm;

struct GemmError {
  std::string message;
};

struct GemmLogic {
  std::vector<Library> libraries;
  std::string notes;
  /// The text of the parameters that were asked for.
  mutable std::set<std::string> texts;
  mutable std::mutex textsMutex;
};

/// Runs `job` unless one of `arguments` is null.
static GemmError *attempt(std::initializer_list<const void *> arguments,
                          llvm::function_ref<Status()> job) {
  Status status = llvm::is_contained(arguments, nullptr)
                      ? Error{"a required argument is a null pointer"}
                      : job();
  return status.ok() ? nullptr : new GemmError{status.error().str()};
}

static const Library *libraryAt(const GemmLogic *logic, int number) {
  return number >= 0 && number < gemmLogicLibraryCount(logic)
             ? &logic->libraries[number]
             : nullptr;
}

static const Solution *solutionAt(const Library *library, int number) {
  return library && number >= 0 && number < std::ssize(library->solutions)
             ? &library->solutions[number]
             : nullptr;
}

static Status runPipeline(GemmLogic &logic, const char *pipeline) {
  registerAllGemmPasses();
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::MLIRContext context(registry, mlir::MLIRContext::Threading::DISABLED);
  mlir::PassManager passes(&context, mlir::ModuleOp::getOperationName());
  std::string complaint;
  llvm::raw_string_ostream complaints(complaint);
  // As mlir-opt spells it. Left in, it would name only modules inside ours.
  llvm::StringRef text = trim(pipeline);
  if (text.ends_with(")") && text.consume_front("builtin.module("))
    text = text.drop_back();
  if (failed(mlir::parsePassPipeline(text, passes, complaints)))
    return Error{concat("cannot read the pipeline ", quote(pipeline), ": ",
                        trim(complaint))};

  std::optional<Error> firstError;
  std::string notes;
  mlir::ScopedDiagnosticHandler collect(
      &context, [&](mlir::Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
          notes += diagnostic.str() + '\n';
        else if (!firstError)
          firstError = toError(diagnostic);
      });
  auto module = buildModule(mlir::UnknownLoc::get(&context), logic.libraries);
  if (failed(passes.run(*module)))
    return firstError.value_or(Error{"a pass failed"});
  std::vector<Library> libraries = readLibraries(*module);
  if (libraries.empty())
    return Error{"the pipeline leaves no library"};
  logic.libraries = std::move(libraries);
  logic.notes = std::move(notes);
  return {};
}

const char *gemmVersion() { return GEMM_VERSION; }

const char *gemmErrorMessage(const GemmError *error) {
  return error ? error->message.c_str() : "";
}

void gemmErrorDestroy(GemmError *error) { delete error; }

GemmError *gemmLogicLoad(const char *path, GemmLogic **logic) {
  return attempt({path, static_cast<void *>(logic)}, [&]() -> Status {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, loadLogic(path));
    *logic = new GemmLogic{std::move(libraries)};
    return {};
  });
}

GemmError *gemmLogicImportResults(const char *const *paths, size_t count,
                                  const char *solutionsPath, const char *name,
                                  const char *type, GemmLogic **logic) {
  return attempt({static_cast<void *>(logic)}, [&]() -> Status {
    if (!paths || count == 0 || std::count(paths, paths + count, nullptr))
      return Error{"expected at least one path, and none that is null"};
    ImportOptions options{solutionsPath ? solutionsPath : "", name ? name : ""};
    if (type) {
      GEMM_TRY_ASSIGN(options.defaultType, parseProblemType(type));
    }
    GEMM_TRY_ASSIGN(
        ImportedResults results,
        importResults(std::vector<std::string>(paths, paths + count), options));
    *logic = new GemmLogic{std::move(results.libraries)};
    for (const Error &warning : results.warnings)
      (*logic)->notes += warning.str("warning") + '\n';
    return {};
  });
}

void gemmLogicDestroy(GemmLogic *logic) { delete logic; }

GemmError *gemmLogicRunPipeline(GemmLogic *logic, const char *pipeline) {
  return attempt({logic, pipeline},
                 [&] { return runPipeline(*logic, pipeline); });
}

const char *gemmLogicNotes(const GemmLogic *logic) {
  return logic ? logic->notes.c_str() : "";
}

int gemmLogicLibraryCount(const GemmLogic *logic) {
  return logic ? int(logic->libraries.size()) : 0;
}

int gemmLogicSelect(const GemmLogic *logic, int library, int64_t m, int64_t n,
                    int64_t k, int64_t batch) {
  const Library *found = libraryAt(logic, library);
  return found ? gemm::select(*found, {m, n, k, batch}) : kNoSolution;
}

const char *gemmLogicLibraryName(const GemmLogic *logic, int library) {
  const Library *found = libraryAt(logic, library);
  return found ? found->name.c_str() : nullptr;
}

const char *gemmLogicSolutionName(const GemmLogic *logic, int library,
                                  int solution) {
  const Solution *found = solutionAt(libraryAt(logic, library), solution);
  return found ? found->name.c_str() : nullptr;
}

const char *gemmLogicSolutionParameter(const GemmLogic *logic, int library,
                                       int solution, const char *name) {
  const Solution *found = solutionAt(libraryAt(logic, library), solution);
  if (!found || !name)
    return nullptr;
  auto keep = [&](const Value &value) {
    std::scoped_lock lock(logic->textsMutex);
    return logic->texts.insert(value.str()).first->c_str();
  };
  if (auto own = found->parameters.find(name); own != found->parameters.end())
    return keep(own->second);
  for (TilingField field : kTilingFields)
    if (std::string_view(name) == field.name)
      return keep(found->tiling.*field.member);
  return nullptr;
}

GemmError *gemmLogicEmit(const GemmLogic *logic, GemmFormat format,
                         const char *path) {
  return attempt({logic, path}, [&]() -> Status {
    if (format == GemmFormatIR)
      return saveLogic(logic->libraries, path);
    if (format != GemmFormatC && format != GemmFormatPython)
      return Error{concat("there is no format ", int(format))};
    GEMM_TRY_ASSIGN(
        std::string code,
        (format == GemmFormatC ? emitC : emitPython)(logic->libraries));
    return writeFile(path, code);
  });
}
