// The pieces of HTML that a book is made of.
#pragma once

#include <string>
#include <string_view>

#include "book/qr.hpp"

namespace pigeonhole::book {

/// Anyone's text, safe between tags and inside double quotes.
std::string escaped(std::string_view text);

/// `<tag class="kind">markup</tag>`. With no kind it has no class, and with no markup it is nothing at all.
std::string element(std::string_view tag, std::string_view kind, std::string_view markup);

/// The code at a size that scans when printed, as a link that also works on a screen. Its quiet zone is left
/// to the margins around it.
std::string linkedCode(const qr::Square& code, std::string_view link, std::string_view label);

}  // namespace pigeonhole::book
