// Finds the library, among many, that serves a call.

#ifndef GEMM_LIB_MODEL_ROUTER_H
#define GEMM_LIB_MODEL_ROUTER_H

#include "Conventions.h"
#include "gemm/Model/Call.h"
#include "gemm/Model/Evaluator.h"

#include <set>

namespace gemm {

/// How one call is served.
struct Route {
  /// Null when nothing answers.
  const Library *library = nullptr;
  SolutionId solution = kNoSolution;
  /// The size of the row or exact entry that serves, if one does.
  std::optional<Size> row;
  /// Some table that applies has a row of this very size, batch included. The
  /// row that serves may still be another.
  bool isTuned = false;
  /// The libraries that were tried first and gave no solution. If this is empty
  /// too, there is no logic for the type.
  std::vector<const Library *> passedOver;
  /// The last of those answers after all, by a model that only its run time
  /// has.
  bool isPredicted = false;

  bool operator==(const Route &) const = default;
};

/// Every command, the C API and the linalg pass choose a library through this.
///
/// The libraries for the hardware are put in search order: those for a named
/// device before those for any, and otherwise as they were given. A call goes
/// through the ones for its type and labels until one answers. Not for several
/// threads.
class Router {
public:
  /// One step of the search: a library, or several whose tables count as one.
  struct Stage {
    std::vector<const Library *> members;
    Applicability applicability;
    /// The members' rows and solutions, one member after another.
    std::optional<Library> joined;
    /// Made at the first call that gets here.
    mutable std::optional<Evaluator> evaluator;

    const Library &rules() const { return joined ? *joined : *members.front(); }
    const Evaluator &compiled() const {
      return evaluator ? *evaluator : evaluator.emplace(rules());
    }
    /// The member that a solution of `rules()` is from, and its number there.
    std::pair<const Library *, SolutionId> ownerOf(SolutionId solution) const;
  };

  /// Results often leave their type unsaid, so a command may let the only
  /// library that there is serve calls of any type.
  enum class LoneLibrary { ServesItsType, ServesAnyType };

  /// `libraries` must outlive the router.
  Router(std::span<const Library> libraries, ConventionsOf conventionsOf,
         Hardware hardware = {}, LoneLibrary lone = LoneLibrary::ServesItsType);
  Router(Router &&) = default;
  Router &operator=(Router &&) = default;

  /// In search order.
  const std::vector<const Stage *> &
  candidatesFor(const CallKind &kind, bool asksPerComputeUnit = false);
  std::vector<const Library *> librariesFor(const CallKind &kind);
  /// The problem types and the named devices of those, sorted.
  std::vector<std::string> typesFor(const CallKind &kind);
  std::vector<std::string> devicesFor(const CallKind &kind);

  /// Calls that differ in arguments alone ask the same libraries.
  CallKind withoutArguments(CallKind kind) const;
  /// A type that could mean several takes the defaults of the native CSV.
  TypePattern meantBy(const CallKind &kind);
  /// Fails if the answer would rest on nothing but the order of the libraries.
  Status checkUnambiguous(const CallKind &kind);

  /// The second does not ask what the call's type means.
  Route route(Call call);
  Route routeAsStated(const Call &call);

  /// Up to `count` answers, the best first, as `rankSolutions` gives them. When
  /// one library has no more, the next is asked.
  std::vector<Route> rank(Call call, size_t count);

  /// In words, what was taken for the calls so far that the hardware left
  /// unsaid.
  const std::set<std::string> &guesses() const { return guessed; }

  /// Every library for the hardware, whatever its type.
  const std::vector<Stage> &searchOrder() const { return stages; }

private:
  /// Absent if `library` cannot serve. Only the least mismatched are consulted.
  std::optional<std::pair<int, bool>> mismatchOf(const Library &library,
                                                 const CallKind &kind) const;
  void keepOneComputeUnitCount(std::vector<const Stage *> &found);
  bool allows(const Route &route, const Call &call) const;
  /// Up to `count` of the stage's answers that the call's arguments allow.
  std::vector<Route> answersOf(const Stage &stage, const Call &call,
                               size_t count) const;

  ConventionsOf conventionsOf;
  Hardware hardware;
  bool servesAnyType;
  std::map<std::string_view, RunTimeLabel::Kind> runTimeLabels;
  std::vector<Stage> stages;
  std::set<std::string> guessed;
  std::map<std::pair<CallKind, bool>, std::vector<const Stage *>> candidates;
  std::map<CallKind, TypePattern> meanings;
};

} // namespace gemm

#endif // GEMM_LIB_MODEL_ROUTER_H
