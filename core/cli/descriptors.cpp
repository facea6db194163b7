#include "cli/descriptors.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace pigeonhole::cli {
namespace {

bool worthAnotherTry() {
  // Node's descriptors cannot be polled from wasm, so this waits the plain way.
  constexpr int pauseInMicroseconds = 1000;
  if (errno != EAGAIN) return errno == EINTR;
  usleep(pauseInMicroseconds);
  return true;
}

}  // namespace

bool isTerminal(int descriptor) {
  // Under Emscripten, isatty says yes to every standard stream, be it a pipe or a file.
  struct stat status{};
  return isatty(descriptor) != 0 && fstat(descriptor, &status) == 0 && S_ISCHR(status.st_mode);
}

std::optional<size_t> readSome(int descriptor, std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<size_t>(count);
    if (!worthAnotherTry()) return std::nullopt;
  }
}

bool writeAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (!worthAnotherTry()) {
      return false;
    }
  }
  return true;
}

}  // namespace pigeonhole::cli
