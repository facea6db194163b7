#include "book/book.hpp"

#include <algorithm>
#include <limits>

#include "book/markup.hpp"
#include "book/style.hpp"
#include "draw/svg.hpp"

namespace pigeonhole::book {
namespace {

constexpr int classicSize = 9;

/// What there is room for beside a puzzle. Anything larger goes to the notes, after the puzzles.
struct Room {
  int modules;
  size_t bytesOfRules;
};

/// In the order of `countsPerPage`.
constexpr std::array<Room, countsPerPage.size()> rooms = {{{177, 2000}, {129, 700}, {89, 420}, {57, 330}}};
/// The side of the largest code that fits twelve to a page.
constexpr int modulesOfSmallNote = 121;

/// A leaf, and where its parts go.
struct Placed {
  const Leaf* leaf = nullptr;
  std::string number;
  std::optional<qr::Square> code;
  bool codeIsInNotes = false;
  bool rulesAreInNotes = false;
  int pageOfNote = 0;
};

int sizeOf(const Leaf& leaf) {
  return static_cast<int>(leaf.position["puzzle"]["size"].integer(classicSize));
}

int pagesFor(size_t count, int perPage) { return static_cast<int>((count + perPage - 1) / perPage); }

int notesPerPage(const std::vector<Placed*>& notes) {
  if (std::ranges::any_of(notes, [](const Placed* note) { return note->rulesAreInNotes; })) return 3;
  const auto isSmall = [](const Placed* note) { return note->code->side() <= modulesOfSmallNote; };
  return std::ranges::all_of(notes, isSmall) ? 12 : 6;
}

/// For a puzzle that is given as pencil marks.
void pencilIn(draw::Picture& picture, std::string_view candidates) {
  for (size_t at = 0; at < candidates.size() && at / classicSize < picture.cells.size(); ++at) {
    draw::Square& cell = picture.cells[at / classicSize];
    if (cell.digit == 0 && candidates[at] != '.') cell.candidates |= 1U << (at % classicSize);
  }
}

class Binder {
 public:
  explicit Binder(const Design& design)
      : design_(design), title_(escaped(design.title.empty() ? words("book.title") : design.title)) {}

  Result<Book> bind(const std::vector<Leaf>& leaves) {
    std::vector<Placed> all(leaves.size());
    std::vector<Placed*> puzzles;
    std::vector<Placed*> notes;
    for (Placed& placed : all) {
      placed = place(leaves[puzzles.size()], puzzles.size() + 1);
      if (!placed.leaf->link.empty() && !placed.code)
        return Error{.code = "book", .variant = "link", .line = placed.leaf->line};
      puzzles.push_back(&placed);
      if (placed.codeIsInNotes || placed.rulesAreInNotes) notes.push_back(&placed);
    }
    const int notesToAPage = notesPerPage(notes);
    for (size_t at = 0; at < notes.size(); ++at)
      notes[at]->pageOfNote = pagesFor(puzzles.size(), design_.perPage) + pagesFor(at + 1, notesToAPage);

    begin();
    const bool hasCodes = !all.empty() && all.front().code;
    addPart(puzzles, &Binder::puzzle, {"puzzles", design_.perPage, "", hasCodes ? words("book.scan") : ""});
    addPart(notes, &Binder::note, {"notes", notesToAPage, words("book.notes")});
    if (design_.solutions) {
      const bool areSmall =
          std::ranges::all_of(leaves, [](const Leaf& leaf) { return sizeOf(leaf) <= classicSize; });
      addPart(puzzles, &Binder::solution, {"solutions", areSmall ? 12 : 6, words("book.solutions")});
    }
    book_.html += "</main>\n</body>\n</html>\n";
    return std::move(book_);
  }

 private:
  struct Part {
    std::string kind;
    int perPage;
    std::string heading;
    std::string footnote;
  };

  std::string words(std::string_view key, const std::vector<Fact>& facts = {}) const {
    return say(design_.language, key, facts);
  }

  Placed place(const Leaf& leaf, size_t number) const {
    const Room room = rooms[std::ranges::find(countsPerPage, design_.perPage) - countsPerPage.begin()];
    Placed placed{.leaf = &leaf, .number = std::to_string(number)};
    if (!leaf.link.empty()) placed.code = qr::codeOf(leaf.link);
    placed.codeIsInNotes = placed.code && placed.code->side() > room.modules;
    placed.rulesAreInNotes = leaf.rules.size() > room.bytesOfRules;
    return placed;
  }

  void begin() {
    book_.html = written([&](TextBuffer& html) {
      html << "<!doctype html>\n<html lang=\"" << languageTags[static_cast<size_t>(design_.language)]
           << "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=820\">\n"
           << element("title", "", title_) << '\n'
           << element("style", "", styleSheet) << "\n</head>\n<body>\n<main>\n";
    });
  }

  void addPart(const std::vector<Placed*>& items, std::string (Binder::*slotOf)(const Placed&) const,
               const Part& part) {
    for (size_t first = 0; first < items.size(); first += part.perPage) {
      std::string slots;
      for (size_t at = first; at < std::min(items.size(), first + part.perPage); ++at)
        slots += '\n' + element("article", "", (this->*slotOf)(*items[at]));
      const std::string title =
          ++book_.pages == 1 ? element("h1", "", title_) : element("span", "title", title_);
      const std::string folio = element("span", "folio", std::to_string(book_.pages));
      std::string sheet = element("header", "", title + element("h2", "", part.heading));
      sheet += element("div", "slots per-" + std::to_string(part.perPage) + ' ' + part.kind, slots);
      sheet += element("footer", "", element("span", "", part.footnote) + folio);
      book_.html += element("section", "sheet", sheet) + '\n';
    }
  }

  draw::Picture pictureOf(const Placed& placed, std::string_view titleKey) const {
    draw::Picture picture = draw::pictureOf(placed.leaf->position);
    picture.theme = draw::Theme::Print;
    picture.language = design_.language;
    picture.title = words(titleKey, {{"number", placed.number}});
    return picture;
  }

  std::string codeOf(const Placed& placed) const {
    if (!placed.code) return {};
    return linkedCode(*placed.code, placed.leaf->link, words("book.open", {{"number", placed.number}}));
  }

  /// A setter's title and name, as far as the puzzle has them.
  std::string nameOf(const Leaf& leaf) const {
    const std::string title(leaf.position["puzzle"]["title"].string());
    const std::string author(leaf.position["puzzle"]["author"].string());
    if (title.empty() || author.empty()) return title + author;
    return words("book.by", {{"title", title}, {"author", author}});
  }

  std::string puzzle(const Placed& placed) const {
    const Leaf& leaf = *placed.leaf;
    draw::Picture picture = pictureOf(placed, "book.puzzle");
    pencilIn(picture, leaf.position["candidates"].string());
    const std::string head = element("b", "", placed.number) + ' ' +
                             element("span", "name", escaped(nameOf(leaf))) + ' ' +
                             element("span", "grade", escaped(leaf.gradeName));
    std::string rules = placed.rulesAreInNotes ? "" : escaped(leaf.rules);
    if (placed.pageOfNote != 0) {
      const char* key = placed.rulesAreInNotes ? "book.see-rules" : "book.see-code";
      rules += ' ' + element("i", "", words(key, {{"page", std::to_string(placed.pageOfNote)}}));
    }
    return element("h3", "", head) + element("div", "grid", draw::svgOf(picture)) +
           element("p", "rules", rules) + (placed.codeIsInNotes ? "" : codeOf(placed));
  }

  std::string note(const Placed& placed) const {
    return element("h3", "", element("b", "", placed.number)) + (placed.codeIsInNotes ? codeOf(placed) : "") +
           element("p", "rules", placed.rulesAreInNotes ? escaped(placed.leaf->rules) : "");
  }

  std::string solution(const Placed& placed) const {
    draw::Picture picture = pictureOf(placed, "book.solution");
    draw::fillIn(picture, placed.leaf->solution);
    return element("h3", "", element("b", "", placed.number)) + element("div", "grid", draw::svgOf(picture));
  }

  const Design& design_;
  const std::string title_;
  Book book_;
};

}  // namespace

void arrange(std::vector<Leaf>& leaves, Order order) {
  if (order == Order::Given) return;
  std::ranges::stable_sort(leaves, {}, [&](const Leaf& leaf) {
    return std::pair(order == Order::Grade ? leaf.grade : 0,
                     leaf.effort.value_or(std::numeric_limits<int64_t>::max()));
  });
}

Result<Book> bind(const std::vector<Leaf>& leaves, const Design& design) {
  return Binder(design).bind(leaves);
}

}  // namespace pigeonhole::book
