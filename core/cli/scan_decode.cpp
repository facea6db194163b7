#include "cli/scan_decode.hpp"

#include <jpeglib.h>
#include <png.h>

#include <array>
#include <csetjmp>
#include <memory>
#include <utility>

#include "cli/scan_exif.hpp"
#include "scan/scan.hpp"

// After jpeglib.h, whose settings decide the numbers of the messages.
#include <jerror.h>

namespace pigeonhole::cli {
namespace {

Error damaged(const char* detail) {
  return {.code = "bad-picture", .variant = "damaged", .facts = {{"detail", detail}}};
}

Result<Decoded> decodePng(std::FILE* file) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanUp(&png, png_image_free);
  if (png_image_begin_read_from_stdio(&png, file) == 0) return damaged(png.message);
  if (auto error = scan::checkSize(png.width, png.height)) return std::move(*error);
  png.format = PNG_FORMAT_RGBA;
  // Or libpng takes 16-bit samples for linear light.
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Decoded decoded{.width = static_cast<int>(png.width), .height = static_cast<int>(png.height)};
  decoded.rgba.resize(size_t{4} * png.width * png.height);
  if (png_image_finish_read(&png, nullptr, decoded.rgba.data(), 0, nullptr) == 0) return damaged(png.message);
  return decoded;
}

/// libjpeg reports a fault by a jump out of its own code, so all that needs destroying lives here.
class JpegDecoder {
 public:
  JpegDecoder() {
    jpeg_.err = jpeg_std_error(&faults_);
    faults_.error_exit = giveUp;
    faults_.emit_message = giveUpIfPixelsAreLost;
    jpeg_.client_data = this;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  Result<Decoded> decode(std::FILE* file) {
    if (setjmp(escape_) != 0) return damaged(message_.data());  // NOLINT(modernize-avoid-setjmp-longjmp)
    jpeg_create_decompress(&jpeg_);
    jpeg_stdio_src(&jpeg_, file);
    jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&jpeg_, TRUE);
    for (const auto* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next)
      decoded_.mirrored |= isMirrored({marker->data, marker->data_length});
    if (auto error = scan::checkSize(jpeg_.image_width, jpeg_.image_height)) return std::move(*error);
    if (jpeg_.out_color_space != JCS_CMYK) jpeg_.out_color_space = JCS_RGB;
    jpeg_start_decompress(&jpeg_);
    decoded_.width = static_cast<int>(jpeg_.output_width);
    decoded_.height = static_cast<int>(jpeg_.output_height);
    decoded_.rgba.resize(size_t{4} * jpeg_.output_width * jpeg_.output_height, 255);
    row_.resize(size_t{4} * jpeg_.output_width);
    while (jpeg_.output_scanline < jpeg_.output_height) readRow();
    return std::move(decoded_);
  }

 private:
  void readRow() {
    uint8_t* row = &decoded_.rgba[row_.size() * jpeg_.output_scanline];
    JSAMPROW samples = row_.data();
    jpeg_read_scanlines(&jpeg_, &samples, 1);
    for (int x = 0; x < decoded_.width; ++x, samples += jpeg_.output_components) {
      uint8_t* pixel = row + ptrdiff_t{4} * (decoded_.mirrored ? decoded_.width - 1 - x : x);
      // CMYK is stored inverted, which makes it RGB times a fourth sample.
      const int light = jpeg_.output_components == 4 ? samples[3] : 255;
      for (int channel = 0; channel < 3; ++channel)
        pixel[channel] = static_cast<uint8_t>(samples[channel] * light / 255);
    }
  }

  static void giveUp(j_common_ptr jpeg) {
    auto* self = static_cast<JpegDecoder*>(jpeg->client_data);
    jpeg->err->format_message(jpeg, self->message_.data());
    std::longjmp(self->escape_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp)
  }

  /// For these, libjpeg only warns, and makes up the missing pixels.
  static void giveUpIfPixelsAreLost(j_common_ptr jpeg, int /*level*/) {
    for (const int code : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC}) {
      if (jpeg->err->msg_code == code) giveUp(jpeg);
    }
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr faults_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
  std::vector<JSAMPLE> row_;
  Decoded decoded_;
};

}  // namespace

Result<Decoded> decodePicture(std::FILE* file) {
  const int first = std::ungetc(std::getc(file), file);
  if (first == 0x89) return decodePng(file);
  if (first == 0xff) return JpegDecoder().decode(file);
  return Error{.code = "bad-picture"};
}

}  // namespace pigeonhole::cli
