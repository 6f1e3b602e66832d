#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "marelle/message.hpp"

namespace marelle::marking {

/// A French spreadsheet wants semicolons and decimal commas; an English one, commas and points.
enum class CsvStyle { semicolons, commas };

/// A CSV file, cell after cell: UTF-8 with a BOM, and no text that could be taken for a formula or
/// a value.
class Spreadsheet {
public:
    explicit Spreadsheet(Language language, CsvStyle style = CsvStyle::semicolons)
        : language_(language), separator_(style == CsvStyle::commas ? ',' : ';') {}

    void add(std::string_view text);
    void add(const Message& message) { add(message.text(language_)); }
    /// A cell of a table that was read, which may be a number or a date, and have several lines.
    void add_copy(std::string_view cell);
    /// A text that a platform must get back to the letter, and that no pupil wrote.
    void add_trusted(std::string_view text);
    void add_answer(bool yes) { add(yes ? Message("marking.yes") : Message("marking.no")); }
    /// A count that was not made leaves its cell empty.
    void add_count(std::int64_t count, bool known = true) {
        add_number(known ? std::to_string(count) : "");
    }
    /// `number` has a decimal point, if it has decimals.
    void add_number(std::string_view number);
    void end_row() { text_.replace(text_.size() - 1, 1, "\r\n"); }

    const std::string& text() const { return text_; }

private:
    Language language_;
    char separator_;
    // Without the BOM, Excel reads the file as Windows-1252.
    std::string text_ = "\xEF\xBB\xBF";
};

}  // namespace marelle::marking
