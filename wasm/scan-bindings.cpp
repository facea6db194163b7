// The recogniser's doors. Pixels pass through memory; an instance reads one picture and is then dropped.
#include <emscripten/emscripten.h>

#include <string>
#include <vector>

#include "scan/report.hpp"
#include "words/errors.hpp"

namespace {

using namespace pigeonhole;

std::vector<uint8_t> pixels;
scan::Corners corners;
scan::Image straightened;
std::string answer;

Json problemOf(const Error& error, Language language) {
  return Json::object(
      {{"code", error.code}, {"message", describe(error, language)}, {"cells", Json::array()}});
}

}  // namespace

extern "C" {

/// Room for the picture's bytes, or null if there are more than any picture may have.
EMSCRIPTEN_KEEPALIVE uint8_t* pixelBuffer(double size) {
  if (size > 4e6 * scan::mostMegapixels) return nullptr;
  pixels.resize(static_cast<size_t>(size));
  return pixels.data();
}

/// Eight floats.
EMSCRIPTEN_KEEPALIVE scan::Point* cornerBuffer() { return corners.data(); }

/// JSON: the reading as `value`, with the `side` of its straightened picture, or an `error`.
EMSCRIPTEN_KEEPALIVE const char* readPicture(int width, int height, bool useCorners, Language language) {
  Result<scan::Reading> reading = scan::readPicture({.width = width, .height = height, .rgba = pixels},
                                                    useCorners ? std::optional(corners) : std::nullopt);
  if (reading) {
    straightened = std::move(reading->straightened);
    answer = Json::object({{"value", scan::jsonOf(*reading)}, {"side", straightened.width}}).dump();
  } else {
    answer = Json::object({{"error", problemOf(reading.error(), language)}}).dump();
  }
  return answer.c_str();
}

/// As opaque RGBA.
EMSCRIPTEN_KEEPALIVE const scan::Pixel* straightenedPixels() {
  for (scan::Pixel& pixel : straightened.pixels) pixel.grey = 255;
  return straightened.pixels.data();
}
}
