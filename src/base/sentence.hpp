#pragma once

#include <string>
#include <string_view>

#include "marelle/message.hpp"

namespace marelle {

/// The sentence that `catalogue_of(language)` has for `key`. Only that one is read, since most
/// commands say a handful, and the whole catalogue would be a good part of their time.
const std::string& sentence_of(std::string_view key, Language language);

}  // namespace marelle
