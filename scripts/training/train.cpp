// Trains the cell reader on invented cells, each seen once. scripts/train-scan builds and runs it.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "learner.hpp"

namespace pigeonhole::training {
namespace {

constexpr uint64_t seed = 81;
constexpr int groupsPerStep = 8;
constexpr int samplesPerStep = groupsPerStep * groupSize;

/// Rises briefly, then falls to nothing.
float rateAt(float progress) { return 0.0025F * std::min(progress * 30, 1 - progress); }

std::vector<uint8_t> train(const std::vector<Family>& families, int steps) {
  Dice dice(seed);
  Learner learner(dice);
  const int reportEvery = std::max(steps / 10, 1);
  int misread = 0;
  for (int step = 1; step <= steps; ++step) {
    for (int i = 0; i < groupsPerStep; ++i) {
      Group group;
      for (Sample& sample : group) sample = inventSample(families, dice);
      misread += learner.study(group);
    }
    learner.update(rateAt(static_cast<float>(step) / static_cast<float>(steps)));
    if (step % reportEvery != 0) continue;
    std::fprintf(stderr, "%d cells, %.2f%% misread\n", step * samplesPerStep,
                 100.0 * misread / (reportEvery * samplesPerStep));
    misread = 0;
  }
  return learner.packed();
}

}  // namespace
}  // namespace pigeonhole::training

int main(int argc, char** argv) {
  using namespace pigeonhole::training;
  if (argc != 4) {
    std::fputs("usage: train FONT-FOLDER CELL-COUNT WEIGHTS-FILE\n", stderr);
    return 2;
  }
  const std::vector<Family> families = loadFamilies(argv[1]);
  std::fprintf(stderr, "%zu font families\n", families.size());
  const auto steps = static_cast<int>(std::strtol(argv[2], nullptr, 10) / samplesPerStep);
  if (families.empty() || steps <= 0) return 2;
  std::ofstream file(argv[3], std::ios::binary);
  std::ranges::copy(train(families, steps), std::ostreambuf_iterator(file));
  return file.flush() ? 0 : 1;
}
