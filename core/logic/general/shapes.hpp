// From a proof of the general finder to a step that a person can look at.
#pragma once

#include <optional>

#include "logic/technique.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

/// The step that removes `target` by `proof`, if the proof can take the shape of this general technique.
std::optional<Step> shapedAs(Technique technique, const Position& position, Candidate target, Proof proof);

/// The same step under the simplest name that fits.
Step removalStep(const Position& position, Candidate target, Proof proof);

/// The step that places `target` by a proof that forces it.
Step placementStep(const Position& position, Candidate target, Proof proof);

}  // namespace pigeonhole
