#include "api/plain.hpp"

#include "words/errors.hpp"
#include "words/notation.hpp"
#include "words/step_writer.hpp"

namespace pigeonhole::api {

Json jsonOf(const Error& error, Language language) {
  Json json = Json::object();
  json.set("code", error.code).set("message", describe(error, language));
  if (error.line != 0) json.set("line", error.line);
  json.set("cells", namesOf(error.cells));
  return json;
}

void writeJson(TextBuffer& out, const Step& step, const Position& position, Language language) {
  const StepWriter writer(position, step, language);
  writeMembers(out << '{', step, position);
  size_t start = (out << R"(,"words":{"where":")").size();
  const HouseSet whereHouses = writer.writeWhere(out);
  escapeJsonFrom(out, start);
  writeNames(out << R"(","whereHouses":)", whereHouses);
  start = (out << R"(,"name":")").size();
  escapeJsonFrom(out << writer.name(), start);
  start = (out << R"(","text":")").size();
  writer.writeText(out);
  escapeJsonFrom(out, start);
  start = (out << R"(","notation":")").size();
  writeNotation(out, position, step);
  escapeJsonFrom(out, start);
  out << R"("}})";
}

Json jsonOf(const Step& step, const Position& position, Language language) {
  TextBuffer text;
  writeJson(text, step, position, language);
  return rereadJson(text);
}

Json jsonOf(const std::vector<Passage>& passages) {
  return Json::arrayOf(passages, [](const Passage& passage) {
    Json json = Json::object();
    json.set("text", passage.text)
        .set("size", passage.size)
        .set("needs", namesOf(passage.needs))
        .set("slots", namesOf(passage.slots))
        .set("forced", namesOf(passage.forced))
        .set("removed", namesOf(passage.removed))
        .set("contradiction", passage.contradiction)
        .set("inside", jsonOf(passage.inside));
    return json;
  });
}

Json jsonOf(const Verified& verdict) {
  return Json::object({{"steps", verdict.steps},
                       {"largest", verdict.largest},
                       {"total", verdict.total},
                       {"depth", verdict.depth},
                       {"solved", verdict.solved},
                       {"refuted", verdict.refuted}});
}

Json jsonOf(const TechniqueRow& row, Language language) {
  return Json::object({{"id", row.id},
                       {"name", techniqueName(row.technique, language)},
                       {"family", idOf(row.family)},
                       {"familyName", familyName(row.family, language)},
                       {"difficulty", row.difficulty},
                       {"lesson", lessonOn(row.technique, language)}});
}

std::string_view techniqueName(Technique technique, Language language) {
  return rowOf(technique).names[static_cast<size_t>(language)];
}

}  // namespace pigeonhole::api
