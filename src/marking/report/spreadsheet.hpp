#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "marelle/message.hpp"

namespace marelle::marking {

/// A CSV file, cell after cell: UTF-8 with a BOM, semicolons, and no text that could be taken for a
/// formula or a value.
class Spreadsheet {
public:
    explicit Spreadsheet(Language language) : language_(language) {}

    void add(std::string_view text);
    void add(const Message& message) { add(message.text(language_)); }
    void add_answer(bool yes) { add(yes ? Message("marking.yes") : Message("marking.no")); }
    /// A count that was not made leaves its cell empty.
    void add_count(std::int64_t count, bool known = true) {
        text_ += (known ? std::to_string(count) : "") + ';';
    }
    void end_row() { text_.replace(text_.size() - 1, 1, "\r\n"); }

    const std::string& text() const { return text_; }

private:
    Language language_;
    // Without the BOM, Excel reads the file as Windows-1252.
    std::string text_ = "\xEF\xBB\xBF";
};

}  // namespace marelle::marking
