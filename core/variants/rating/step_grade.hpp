// A variant has no Explainer rating. It is graded by the hardest step of its path.
#pragma once

#include "logic/story.hpp"
#include "rating/grade.hpp"

namespace pigeonhole {

/// The last technique of the table that belongs to each of easy, medium and hard.
inline constexpr std::array lastTechniqueOfGrade = {Technique::OtherRule, Technique::HiddenPair,
                                                    Technique::WWing};

inline Grade gradeOf(Technique technique) {
  return static_cast<Grade>(std::ranges::lower_bound(lastTechniqueOfGrade, technique) -
                            lastTechniqueOfGrade.begin());
}

inline Grade gradeOf(const Step& step) {
  constexpr int largestForExperts = 10;
  const Technique technique = rowOf(step).technique;
  if (gradeOf(technique) < Grade::Expert) return gradeOf(technique);
  return technique != Technique::Nested && sizeOf(step.proof) <= largestForExperts ? Grade::Expert
                                                                                   : Grade::Extreme;
}

}  // namespace pigeonhole
