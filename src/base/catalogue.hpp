#pragma once

#include <map>
#include <string>
#include <string_view>

#include "marelle/message.hpp"

namespace marelle {

/// A language's sentences by key.
using Catalogue = std::map<std::string, std::string, std::less<>>;

/// Reads `key = sentence` lines. `#` starts a comment line, an indented line continues the sentence
/// above after a space, `\n` is a new line and `\s` a space. French sentences get their no-break
/// spaces and curly apostrophes here, outside `backquotes`, so that the files stay easy to type.
Catalogue parse_catalogue(std::string_view text, Language language);

/// The sentences of data/messages.
const Catalogue& catalogue_of(Language language);

}  // namespace marelle
