// What a library's own run time adds to its rules.

#ifndef GEMM_LIB_MODEL_CONVENTIONS_H
#define GEMM_LIB_MODEL_CONVENTIONS_H

#include "gemm/Model/Call.h"
#include "gemm/Model/Library.h"

namespace gemm {

/// The device that asks. What is left unsaid matches every library.
struct Hardware {
  /// A device's name or its architecture, such as "H200" or "gfx90a".
  std::string name;
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  /// Whether libraries tuned for speed per compute unit apply. If unsaid, a
  /// call may ask for them.
  std::optional<bool> perComputeUnit;
  bool experimental = false;
};

/// When a library is consulted, and how early.
struct Applicability {
  /// Empty, or 0, for any.
  std::string device;
  int64_t computeUnits = 0;
  std::optional<bool> isApu;
  /// Another name for the device.
  std::string alias;
  /// The library was tuned for speed per compute unit.
  bool isPerComputeUnit = false;
  /// Either kind serves a type only if no other library does. The first may
  /// also be asked for.
  bool isExperimental = false, isForSpecialCalls = false;
  /// The run time ranks the solutions by a model of its own, and so asks no
  /// later library.
  bool isPredicted = false;
  /// Among libraries that are otherwise alike, the higher is searched first.
  int precedence = 0;
  /// Set if the selector is one `nearest` table. Tables with equal keys are
  /// searched as one.
  std::optional<std::string> tableKey;
  /// All this in words, where it tells libraries of one type apart.
  std::string description;

  bool matches(const Hardware &hardware) const;
};

/// What chooses a library, apart from the device.
struct CallKind {
  CallKind(TypePattern type = {}, Labels labels = {})
      : type(std::move(type)), labels(std::move(labels)) {}
  CallKind(const Call &call) : CallKind(call.type, call.labels) {}
  auto operator<=>(const CallKind &) const = default;

  TypePattern type;
  /// A library must have each of these, or lack it if its value is empty. Those
  /// that a run time weighs itself are the exception.
  Labels labels;
};

/// A label of a call that a run time weighs itself.
struct RunTimeLabel {
  /// The origin is the API that is called. It rules out libraries, and so does
  /// a feature, such as a bias. An argument, such as beta, rules out solutions.
  enum class Kind { Origin, Feature, Argument };

  std::string_view name;
  Kind kind;
};

/// The base class is for native libraries. A format overrides what its run time
/// does otherwise, so that generic code need not know the format.
class Conventions {
public:
  virtual ~Conventions() = default;

  virtual const char *runTimeName() const { return "GemmSelect"; }
  virtual Applicability applicabilityOf(const Library &library) const;
  /// Absent if `library` cannot serve calls of `kind`. Only the libraries with
  /// the least mismatch are consulted.
  virtual std::optional<int> mismatchOf(const Library &library,
                                        const CallKind &kind) const;

  virtual std::span<const RunTimeLabel> runTimeLabels() const { return {}; }
  /// Whether the arguments that `call` states let it use `solution`.
  virtual bool allows(const Library &, const Solution &, const Call &,
                      const Hardware &) const {
    return true;
  }

  /// Equal for solutions that build the same kernel.
  virtual std::string identityOf(const Solution &solution) const;
  /// The parameters that say how the kernel is built.
  virtual Parameters tuningOf(const Solution &solution) const {
    return solution.parameters;
  }
  /// In words, what the run time asks that neither the call nor the hardware
  /// states.
  virtual std::vector<std::string> assumptionsOf(const Library &,
                                                 const Solution &, const Call &,
                                                 const Hardware &) const {
    return {};
  }

  /// The number that the run time knows a solution by, if the library holds it.
  virtual std::optional<int64_t> indexOf(const Library &,
                                         const Solution &) const {
    return std::nullopt;
  }

  /// These two take a library that has a selector.
  virtual std::vector<SolutionId> solutionsInUse(const Library &library) const {
    return referencedSolutions(*library.selector);
  }
  virtual RuleCounts ruleCountsOf(const Library &library) const {
    return countRules(*library.selector);
  }

  /// Drops what a file may hold without any effect on a decision.
  virtual void normalize(Library &) const {}
  /// Makes the inactive rules decide. False if there are none.
  virtual bool activateInactiveRules(Library &) const { return false; }
};

using ConventionsOf = const Conventions &(*)(const Library &);
/// Treats every library as native.
const Conventions &nativeConventions(const Library &);

} // namespace gemm

#endif // GEMM_LIB_MODEL_CONVENTIONS_H
