#include "sheets/csv.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::sheets {

std::vector<Line> csv_records(std::string_view text, std::size_t longest, std::size_t most) {
    const auto has_odd_quotes = [](std::string_view line) {
        return std::count(line.begin(), line.end(), '"') % 2 != 0;
    };
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<Line> records;
    for (auto first = lines.begin(); first != lines.end() && records.size() < most; ++first) {
        Line record{std::string(*first), static_cast<int>(first - lines.begin()) + 1};
        const auto end = first + std::min<std::ptrdiff_t>(lines.end() - first,
                                                          static_cast<std::ptrdiff_t>(longest));
        const auto last =
            has_odd_quotes(*first) ? std::find_if(first + 1, end, has_odd_quotes) : end;
        while (last != end && first != last) {
            record.text.append("\n").append(*++first);
        }
        if (!made_of(record.text, " \t;,\"")) {
            records.push_back(std::move(record));
        }
    }
    return records;
}

std::vector<std::string> csv_fields(std::string_view record, Separator separator) {
    std::vector<std::string> fields;
    for (const std::string_view cell : cut(record, separator)) {
        fields.push_back(replace_all(std::string(cell), "\"\"", "\""));
    }
    return fields;
}

}  // namespace marelle::sheets
