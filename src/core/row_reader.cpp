#include "core/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/block.hpp"
#include "core/limits.hpp"
#include "core/line_kinds.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

/// Groups lines into blocks, holding only the block in progress.
class RowReader {
public:
    RowReader(const Dialect& dialect, const Sink<Table>& sink) : dialect_(dialect), sink_(sink) {}

    Result<void> read(Input& input) {
        while (!stopped_) {
            std::optional<Line> line = input.next_line();
            if (!line) {
                break;
            }
            take({plain_punctuation(std::move(line->text)), line->number});
            if (static_cast<int>(block_.rows.size()) > dialect_.max_rows + limits::margin) {
                return fail(Message("limit.rows").with("limit", dialect_.max_rows),
                            {block_.rows[dialect_.max_rows].number, 0});
            }
        }
        if (input.fault()) {
            return {};
        }
        end_block();
        if (!found_ && first_title_) {
            return fail(Message("input.only_words").with("text", excerpt(first_title_->text)),
                        {first_title_->number, 0});
        }
        return {};
    }

private:
    bool holds(bool (*test)(std::string_view), const Line& line) const {
        return test != nullptr && test(line.text);
    }

    void take(Line line) {
        const std::string_view text = trim(line.text);
        const bool one_liner = holds(dialect_.is_one_liner, line);
        in_long_list_ = in_long_list_ && one_liner;
        if (one_liner || holds(dialect_.is_drawn, line)) {
            add_row(std::move(line));
        } else if (text.empty()) {
            take_blank(std::move(line));
        } else if (comment_start(text) == 0) {
            take_comment(line);
        } else if (is_rule(text, dialect_)) {
            // A grid's own lines have corners; other rules part two grids.
            if (text.find_first_of("+|") == std::string_view::npos) {
                end_block();
            }
        } else {
            line.text.resize(comment_start(line.text));
            if (has_prose(line.text, dialect_)) {
                take_prose(std::move(line));
            } else {
                add_row(std::move(line));
            }
        }
    }

    bool is_row_beside(const Line& blank, const Line& row) const {
        const auto tabs = [](const Line& line) {
            return std::count(line.text.begin(), line.text.end(), '\t');
        };
        if (tabs(blank) > 0) {
            return tabs(blank) == tabs(row) && delimiter_of(row.text, dialect_) == '\t';
        }
        return !blank.text.empty() && dialect_.is_blank_row != nullptr &&
               dialect_.is_blank_row(blank.text, row.text);
    }

    void take_blank(Line line) {
        if (block_.rows.empty()) {
            // Whether it is a row depends on the first row that is not blank.
            if (line.text.empty() || above_.size() > limits::margin) {
                above_.clear();
            } else {
                above_.push_back(std::move(line));
            }
        } else if (gaps_ == 0 && is_row_beside(line, last_filled_)) {
            block_.rows.push_back(std::move(line));
        } else if (++gaps_ > 1 || (block_.rows.size() > 1 && !double_spaced_)) {
            end_block();
        }
    }

    void take_comment(const Line& line) {
        if (gaps_ > 0 || is_square()) {
            end_block();
        }
        if (block_.rows.empty()) {
            block_.name = title_text(line.text);
        }
    }

    void take_prose(Line line) {
        if (gaps_ == 0 && !block_.rows.empty() && !starts_next_block(line)) {
            add_row(std::move(line));
            return;
        }
        if (!block_.rows.empty()) {
            end_block();
        }
        if (!first_title_) {
            first_title_ = line;
        }
        if (above_.size() > limits::margin) {
            above_.clear();
        }
        block_.name = title_text(line.text);
        above_.push_back(std::move(line));
    }

    /// Under a row, a line of the same width is a title only where the grid may have ended.
    bool starts_next_block(const Line& line) const {
        const std::string& row = last_filled_.text;
        if (!is_title(line.text, row, dialect_)) {
            return false;
        }
        return width_like(line.text, row, dialect_) != width_like(row, row, dialect_) ||
               is_empty_row(block_.rows.back().text) || (dialect_.square && is_square()) ||
               (delimiter_of(row, dialect_) == ' ' &&
                trim(line.text).size() > 2 * trim(row).size());
    }

    bool is_square() const {
        const std::string& row = last_filled_.text;
        return !block_.rows.empty() &&
               width_like(row, row, dialect_) == static_cast<int>(block_.rows.size());
    }

    void add_row(Line line) {
        if (gaps_ > 0) {
            bridge_gap(line);
        }
        const bool like_size = dialect_.square && !size_numbers(line.text).empty();
        if (like_size && has_announced_rows()) {
            end_block();
        }
        if (like_size && block_.rows.empty() && !block_.size_line) {
            block_.size_line = std::move(line);
            above_.clear();
            return;
        }
        if (block_.rows.empty()) {
            take_lines_above(line);
        }
        last_filled_ = line;
        block_.rows.push_back(std::move(line));
        const bool too_tall = static_cast<int>(block_.rows.size()) > dialect_.max_rows;
        if ((too_tall || in_long_list_) && holds(dialect_.is_one_liner, block_.rows.front())) {
            emit_each_row();
        }
    }

    bool has_announced_rows() const {
        return block_.size_line &&
               size_numbers(block_.size_line->text).front() == static_cast<int>(block_.rows.size());
    }

    /// Word processors put an empty line after each line. Such rows still make one grid.
    void bridge_gap(const Line& line) {
        const std::string& row = last_filled_.text;
        const bool goes_on = !holds(dialect_.is_one_liner, line) &&
                             !(dialect_.square && is_square()) &&
                             width_like(line.text, row, dialect_) == width_like(row, row, dialect_);
        if (!goes_on) {
            end_block();
        } else if (!std::exchange(double_spaced_, true)) {
            block_.warnings.push_back({Message("table.double_spaced"), {line.number - 1, 0}});
        }
        gaps_ = 0;
    }

    /// Now that a row shows the grid's shape, the lines right above it prove to be rows or not.
    void take_lines_above(const Line& row) {
        const auto is_row = [&](const Line& line) {
            if (trim(line.text).empty()) {
                return is_row_beside(line, row);
            }
            return !holds(dialect_.is_drawn, row) && !holds(dialect_.is_one_liner, row) &&
                   !is_title(line.text, row.text, dialect_);
        };
        const auto title = std::find_if_not(above_.rbegin(), above_.rend(), is_row);
        block_.rows.assign(title.base(), above_.end());
        if (title != above_.rend() && !trim(title->text).empty()) {
            block_.title = *title;
        }
        above_.clear();
    }

    /// Too many lines for one grid, which may each be a puzzle, are a list of any length.
    void emit_each_row() {
        for (Line& row : std::exchange(block_, {}).rows) {
            emit({.rows = {std::move(row)}});
        }
        in_long_list_ = true;
    }

    void end_block() {
        const auto is_empty = [](const Line& row) { return is_empty_row(row.text); };
        const bool is_margin = std::all_of(block_.rows.begin(), block_.rows.end(), is_empty) &&
                               !(dialect_.square && is_square());
        if (!is_margin || (block_.size_line && !block_.rows.empty())) {
            emit(std::exchange(block_, {}));
        }
        block_.rows.clear();
        gaps_ = 0;
        double_spaced_ = false;
    }

    void emit(Block block) {
        found_ = true;
        stopped_ = stopped_ || !sink_(to_table(std::move(block), dialect_));
    }

    const Dialect& dialect_;
    const Sink<Table>& sink_;
    Block block_;
    /// The titles and blank lines right above a block that has no row yet.
    std::vector<Line> above_;
    Line last_filled_;
    /// The empty lines since the last row.
    int gaps_ = 0;
    bool double_spaced_ = false;
    bool in_long_list_ = false;
    std::optional<Line> first_title_;
    bool found_ = false;
    bool stopped_ = false;
};

}  // namespace

Result<void> read_rows(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    return RowReader(dialect, sink).read(input);
}

}  // namespace marelle
