#include "reading/rows/delivery.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {

constexpr std::size_t most_lines_named = 12;

void name_left_out(std::vector<Line> lines, std::vector<Error>& warnings) {
    if (lines.empty()) {
        return;
    }
    std::sort(lines.begin(), lines.end(),
              [](const Line& left, const Line& right) { return left.number < right.number; });
    std::string others;
    for (std::size_t rank = 1; rank < std::min(lines.size(), most_lines_named + 1); ++rank) {
        others += rank > 1 ? ", " : "";
        others += rank < most_lines_named ? std::to_string(lines[rank].number) : "…";
    }
    Message text = others.empty() ? Message("table.left_out")
                                  : Message("table.left_out_many").with("lines", others);
    warnings.push_back({std::move(text).with("text", lines[0].text), {lines[0].number, 0}});
}

void Delivery::leave_out(const Line& line) {
    if (left_out_.size() <= most_lines_named && !is_empty_row(line.text)) {
        left_out_.push_back({excerpt(trim(line.text)), line.number});
    }
}

void Delivery::add(Found<Table> found) {
    if (found.value && dialect_.is_no_puzzle(*found.value)) {
        for (int row = 0; row < found.value->rows(); ++row) {
            leave_out({std::string(found.value->text(row)), found.value->place(row).line});
        }
        return;
    }
    release();
    if (found.value && found.value->separator != by_list) {
        check_parting(*found.value, found.warnings);
    }
    found_ = true;
    held_ = std::move(found);
    held_left_out_ = std::exchange(left_out_, {});
    if (is_pipe_) {
        release();
    }
}

Result<void> Delivery::finish() {
    if (!found_ && !left_out_.empty()) {
        return fail(Message("input.only_words").with("text", left_out_.front().text),
                    {left_out_.front().number, 0});
    }
    held_left_out_.insert(held_left_out_.end(), left_out_.begin(), left_out_.end());
    release();
    return {};
}

/// An empty line between two heights of one width may be a stray one.
void Delivery::check_parting(const Table& table, std::vector<Error>& warnings) {
    const Size size{table.rows(), table.width(0)};
    if (table.place(0).line == last_line_ + 2 && table.notes.empty() &&
        size.columns == last_size_.columns &&
        (size.rows != last_size_.rows || 2 * size.rows == size.columns)) {
        warnings.push_back({Message("table.parted"), {last_line_ + 1, 0}});
    }
    last_line_ = table.place(size.rows - 1).line;
    last_size_ = size;
}

void Delivery::release() {
    if (held_) {
        name_left_out(std::move(held_left_out_), held_->warnings);
        stopped_ = stopped_ || !sink_(*std::exchange(held_, {}));
    }
}

}  // namespace marelle
