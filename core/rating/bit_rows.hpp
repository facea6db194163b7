// Rows of bits whose common length is known only at run time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pigeonhole::scale {

/// A view of one row. Most rows are one block long, so each loop over blocks runs once and the rest unrolls.
class Bits {
 public:
  static constexpr size_t blockWords = 4;
  static constexpr size_t blockBits = blockWords * 64;

  Bits(uint64_t* words, size_t count) : words_(words), count_(count) {}

  bool has(size_t bit) const { return ((words_[bit / 64] >> (bit % 64)) & 1U) != 0; }
  void add(size_t bit) const { words_[bit / 64] |= uint64_t{1} << (bit % 64); }
  void remove(size_t bit) const { words_[bit / 64] &= ~(uint64_t{1} << (bit % 64)); }

  void clear() const {
    combine(*this, [](uint64_t /*own*/, uint64_t /*other*/) { return uint64_t{0}; });
  }
  void assign(Bits source) const {
    combine(source, [](uint64_t /*own*/, uint64_t other) { return other; });
  }
  void unite(Bits source) const {
    combine(source, [](uint64_t own, uint64_t other) { return own | other; });
  }
  void intersect(Bits source) const {
    combine(source, [](uint64_t own, uint64_t other) { return own & other; });
  }
  void subtract(Bits source) const {
    combine(source, [](uint64_t own, uint64_t other) { return own & ~other; });
  }

  bool any() const {
    uint64_t joined = 0;
    eachWord([&](size_t at) { joined |= words_[at]; });
    return joined != 0;
  }
  bool within(Bits other) const {
    uint64_t outside = 0;
    eachWord([&](size_t at) { outside |= words_[at] & ~other.words_[at]; });
    return outside == 0;
  }
  int size() const {
    int count = 0;
    eachWord([&](size_t at) { count += std::popcount(words_[at]); });
    return count;
  }

  template <class Visit>
  void forEach(Visit visit) const {
    for (size_t at = 0; at < count_; ++at) {
      for (uint64_t rest = words_[at]; rest != 0; rest &= rest - 1) {
        visit(static_cast<uint16_t>((at * 64) + std::countr_zero(rest)));
      }
    }
  }

 private:
  template <class Visit>
  void eachWord(Visit visit) const {
    size_t at = 0;
    do {
      for (size_t i = 0; i < blockWords; ++i) visit(at + i);
      at += blockWords;
    } while (at < count_);
  }

  template <class Operation>
  void combine(Bits source, Operation operation) const {
    size_t at = 0;
    do {
      // Reading the whole block before writing any of it lets the compiler use vectors.
      std::array<uint64_t, blockWords> block{};
      for (size_t i = 0; i < blockWords; ++i) block[i] = operation(words_[at + i], source.words_[at + i]);
      for (size_t i = 0; i < blockWords; ++i) words_[at + i] = block[i];
      at += blockWords;
    } while (at < count_);
  }

  uint64_t* words_;
  size_t count_;
};

class BitRows {
 public:
  /// Makes `rows` empty rows of at least `bits` bits.
  void reset(size_t rows, size_t bits) {
    rowWords_ = ((bits / Bits::blockBits) + 1) * Bits::blockWords;
    words_.assign(rows * rowWords_, 0);
  }
  /// Adds empty rows, if need be, to make `rows` in all. Earlier views become invalid.
  void grow(size_t rows) { words_.resize(std::max(words_.size(), rows * rowWords_)); }

  Bits operator[](size_t row) const { return {&words_[row * rowWords_], rowWords_}; }

 private:
  size_t rowWords_ = Bits::blockWords;
  mutable std::vector<uint64_t> words_;
};

}  // namespace pigeonhole::scale
