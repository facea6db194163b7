#include "book/qr_codewords.hpp"

#include <array>

namespace pigeonhole::qr {
namespace {

using Bytes = std::vector<uint8_t>;

/// A code's bytes are dealt into blocks, each with checks of its own.
struct Blocks {
  int count;
  int checks;
};

// By version, from 1.
constexpr std::array<Blocks, lastMediumVersion> mediumBlocks = {
    {{1, 10}, {1, 16}, {1, 26}, {2, 18}, {2, 24}, {4, 16}, {4, 18}, {4, 22}, {5, 22}, {5, 26}}};
constexpr std::array<Blocks, lastVersion> lowBlocks = {
    {{1, 7},   {1, 10},  {1, 15},  {1, 20},  {1, 26},  {2, 18},  {2, 20},  {2, 24},  {2, 30},  {4, 18},
     {4, 20},  {4, 24},  {4, 26},  {4, 30},  {6, 22},  {6, 24},  {6, 28},  {6, 30},  {7, 28},  {8, 28},
     {8, 28},  {9, 28},  {9, 30},  {10, 30}, {12, 26}, {12, 28}, {12, 30}, {13, 30}, {14, 30}, {15, 30},
     {16, 30}, {17, 30}, {18, 30}, {19, 30}, {19, 30}, {20, 30}, {21, 30}, {22, 30}, {24, 30}, {25, 30}}};

/// Three numerals take 10 bits and not 24, and a line of givens is made of them. A shorter run of them
/// saves less than it costs to change mode.
constexpr size_t shortestRun = 16;

class Bits {
 public:
  void add(size_t value, int width) {
    for (int bit = width - 1; bit >= 0; --bit, ++count_) {
      if (count_ % 8 == 0) bytes_.push_back(0);
      bytes_.back() |= ((value >> bit) & 1) << (7 - (count_ % 8));
    }
  }
  size_t count() const { return count_; }
  const Bytes& bytes() const { return bytes_; }

 private:
  Bytes bytes_;
  size_t count_ = 0;
};

void addAsBytes(Bits& bits, std::string_view text, int version) {
  bits.add(0b0100, 4);
  bits.add(text.size(), version < 10 ? 8 : 16);
  for (const char byte : text) bits.add(static_cast<uint8_t>(byte), 8);
}

void addAsNumerals(Bits& bits, std::string_view text, int version) {
  bits.add(0b0001, 4);
  bits.add(text.size(), version < 10 ? 10 : version < 27 ? 12 : 14);
  for (size_t at = 0; at < text.size(); at += 3) {
    const std::string_view group = text.substr(at, 3);
    size_t number = 0;
    for (const char numeral : group) number = (number * 10) + (numeral - '0');
    bits.add(number, (static_cast<int>(group.size()) * 3) + 1);
  }
}

std::optional<Bytes> dataOf(std::string_view text, int version, size_t room) {
  size_t tail = text.find_last_not_of("0123456789") + 1;
  if (text.size() - tail < shortestRun) tail = text.size();
  Bits bits;
  addAsBytes(bits, text.substr(0, tail), version);
  if (tail < text.size()) addAsNumerals(bits, text.substr(tail), version);
  if (bits.count() > room * 8) return std::nullopt;
  // The end mark may be cut short where there is no room for it.
  bits.add(0, 4);
  Bytes data = bits.bytes();
  for (bool isFirst = true; data.size() < room; isFirst = !isFirst) data.push_back(isFirst ? 0xEC : 0x11);
  data.resize(room);
  return data;
}

/// In the field of 256 elements whose polynomial is x⁸ + x⁴ + x³ + x² + 1.
uint8_t product(unsigned one, unsigned other) {
  unsigned sum = 0;
  for (; other != 0; other >>= 1) {
    if ((other & 1) != 0) sum ^= one;
    one = (one << 1) ^ ((one & 0x80) != 0 ? 0x11D : 0);
  }
  return static_cast<uint8_t>(sum);
}

/// The polynomial whose roots are the first powers of 2, from its highest coefficient down.
Bytes generatorOf(int degree) {
  Bytes generator = {1};
  for (uint8_t root = 1; std::ssize(generator) <= degree; root = product(root, 2)) {
    generator.push_back(0);
    for (size_t at = generator.size() - 1; at > 0; --at) generator[at] ^= product(generator[at - 1], root);
  }
  return generator;
}

/// What is left after long division by the generator.
Bytes checksOf(Bytes block, const Bytes& generator) {
  const size_t length = block.size();
  block.resize(length + generator.size() - 1);
  for (size_t at = 0; at < length; ++at) {
    for (size_t term = 1; term < generator.size(); ++term)
      block[at + term] ^= product(generator[term], block[at]);
  }
  return {block.begin() + static_cast<ptrdiff_t>(length), block.end()};
}

/// A byte of each block in turn, so that a smudge is shared among them. The last block is the longest.
void interleave(Bytes& out, const std::vector<Bytes>& blocks) {
  for (size_t at = 0; at < blocks.back().size(); ++at) {
    for (const Bytes& block : blocks) {
      if (at < block.size()) out.push_back(block[at]);
    }
  }
}

}  // namespace

std::optional<Bytes> codewordsOf(std::string_view text, int version, Level level, int count) {
  const Blocks shape = level == Level::Low ? lowBlocks[version - 1] : mediumBlocks[version - 1];
  const std::optional<Bytes> data = dataOf(text, version, count - (shape.count * shape.checks));
  if (!data) return std::nullopt;
  const Bytes generator = generatorOf(shape.checks);
  std::vector<Bytes> blocks;
  std::vector<Bytes> checks;
  auto next = data->begin();
  for (int left = shape.count; left > 0; --left) {
    const auto end = next + ((data->end() - next) / left);
    checks.push_back(checksOf(blocks.emplace_back(next, end), generator));
    next = end;
  }
  Bytes codewords;
  interleave(codewords, blocks);
  interleave(codewords, checks);
  return codewords;
}

}  // namespace pigeonhole::qr
