// Reads tests/data/techniques/*.tsv, whose columns the README there describes.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "logic/technique.hpp"
#include "support/puzzles.hpp"

namespace pigeonhole::test {

struct TechniqueCase {
  /// The file and line.
  std::string where;
  Technique technique{};
  bool fires = false;
  Position position;
  std::vector<Candidate> remove, place;
};

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text == "-" ? "" : text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

inline TechniqueCase caseFrom(const std::string& line, std::string where) {
  const std::vector<std::string> fields = split(line, '\t');
  TechniqueCase known{.where = std::move(where),
                      .technique = techniqueWithId(fields.at(0)).value(),
                      .fires = fields.at(1) == "fires",
                      .position = Position({.givens = gridOf(fields.at(2)), .placed = gridOf(fields.at(3))})};
  for (const std::string& name : split(fields.at(4), ' ')) known.position.remove(candidate(name));
  for (const std::string& claim : split(fields.at(5), ' ')) {
    (claim.front() == '+' ? known.place : known.remove).push_back(candidate(claim.substr(1)));
  }
  return known;
}

inline std::vector<TechniqueCase> techniqueCases() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator("tests/data/techniques")) {
    if (entry.path().extension() == ".tsv") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  std::vector<TechniqueCase> cases;
  for (const auto& path : files) {
    std::ifstream file(path);
    std::string line;
    std::getline(file, line);
    for (int number = 2; std::getline(file, line); ++number) {
      cases.push_back(caseFrom(line, path.filename().string() + ":" + std::to_string(number)));
    }
  }
  return cases;
}

}  // namespace pigeonhole::test
