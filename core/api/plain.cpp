#include "api/plain.hpp"

#include "words/errors.hpp"

namespace pigeonhole::api {

Json jsonOf(const Error& error, Language language) {
  Json json = Json::object();
  json.set("code", error.code).set("message", describe(error, language));
  if (error.line != 0) json.set("line", error.line);
  json.set("cells", namesOf(error.cells));
  return json;
}

Json jsonOf(const Step& step, const Position& position, Language language) {
  StepWords words = describe(position, step, language);
  Json stages = Json::object();
  stages.set("where", std::move(words.where))
      .set("whereHouses", namesOf(words.whereHouses))
      .set("name", std::move(words.name))
      .set("text", std::move(words.text))
      .set("notation", std::move(words.notation));
  Json json = jsonOf(step, position);
  json.set("words", std::move(stages));
  return json;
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
