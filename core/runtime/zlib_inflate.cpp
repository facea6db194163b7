#include <zlib.h>

#include "formats/inflate.hpp"

namespace pigeonhole {

Inflation inflateInto(std::string& text, std::string_view packed) {
  uLongf size = text.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                reinterpret_cast<const Bytef*>(packed.data()), packed.size());
  if (status != Z_OK)
    return status == Z_BUF_ERROR && size == text.size() ? Inflation::TooLarge : Inflation::Damaged;
  text.resize(size);
  return Inflation::Whole;
}

}  // namespace pigeonhole
