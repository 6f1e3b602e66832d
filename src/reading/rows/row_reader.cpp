#include "reading/rows/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/block.hpp"
#include "reading/rows/line_cells.hpp"
#include "reading/rows/line_kinds.hpp"

namespace marelle {
namespace {

/// Groups lines into blocks. It holds only the block in progress and the one before.
class RowReader {
public:
    RowReader(const Dialect& dialect, const Sink<Table>& sink) : dialect_(dialect), sink_(sink) {}

    Result<void> read(Input& input) {
        for (auto line = input.next_line(); line && !stopped_; line = input.next_line()) {
            if (dialect_.has_large_numbers) {
                line->text = with_digits_grouped(std::move(line->text));
            }
            line->text = plain_punctuation(std::move(line->text));
            take(std::move(*line));
            if (block_.rows() > dialect_.max_rows + limits::margin) {
                emit_held();
                return fail(Message("limit.rows").with("limit", dialect_.max_rows),
                            {block_.line_number(dialect_.max_rows), 0});
            }
        }
        if (input.fault()) {
            return {};
        }
        end_block();
        emit_held();
        if (!found_ && first_title_) {
            return fail(Message("input.only_words").with("text", excerpt(first_title_->text)),
                        {first_title_->number, 0});
        }
        return {};
    }

private:
    struct Judged {
        Line line;
        LineKind kind = LineKind::blank;
    };

    void take(Line line) {
        const LineKind kind = kind_of(line.text, dialect_);
        if (in_long_list_ && !dialect_.is_whole_puzzle(line.text)) {
            in_long_list_ = false;
        }
        if (kind == LineKind::row || is_row_here(line, kind)) {
            add_row(std::move(line), kind);
        } else if (block_.rows() == 0 || ends_block(line, kind)) {
            add_above({std::move(line), kind});
        }
    }

    bool is_row_here(const Line& line, LineKind kind) const {
        if (block_.rows() > 0) {
            return is_row_beside(line.text, kind, model_, dialect_) ||
                   (kind == LineKind::letters && !is_complete(block_, dialect_));
        }
        if (kind == LineKind::blank || kind == LineKind::comment) {
            return false;
        }
        if (above_.empty()) {
            return held_ && held_->double_spaced &&
                   is_row_beside(line.text, kind, model_, dialect_);
        }
        // A grid may have no clean row at all: each has a label, or only dashes.
        const Line& last = above_.back().line;
        const bool alike = above_.back().kind == kind && width_of(line.text, dialect_) > 2 &&
                           (kind == LineKind::rule || !is_row_of_characters(last.text, dialect_));
        return alike && is_row_beside(line.text, kind, last.text, dialect_) &&
               is_row_beside(last.text, kind, line.text, dialect_);
    }

    /// Ends the block at a line that is not a row, unless the line belongs inside a grid.
    bool ends_block(const Line& line, LineKind kind) {
        const bool may_be_inside =
            kind == LineKind::comment ||
            (kind == LineKind::rule && (has_any(line.text, "+|") || has_any(model_, "|")));
        if (may_be_inside &&
            (inside_ || (!is_complete(block_, dialect_) && !dialect_.is_whole_puzzle(model_)))) {
            inside_ = true;
            last_comment_ = kind == LineKind::comment ? line.number : last_comment_;
            return false;
        }
        if (may_hide_row(line, kind)) {
            block_.lines.around.below = line;
        }
        end_block();
        return true;
    }

    bool may_hide_row(const Line& line, LineKind kind) const {
        return kind == LineKind::words || kind == LineKind::letters ||
               (kind == LineKind::rule && made_of(trim(line.text), dialect_.marks));
    }

    void add_above(Judged judged) {
        const std::string& text = judged.line.text;
        if (text.empty() || above_.size() > limits::margin) {
            above_.clear();
        }
        if (judged.kind == LineKind::words && !first_title_) {
            first_title_ = {excerpt(text), judged.line.number};
        }
        if (!text.empty()) {
            keep_heading(judged);
            above_.push_back(std::move(judged));
        }
    }

    void keep_heading(const Judged& judged) {
        constexpr std::size_t enough = 4096;
        const std::string& text = judged.line.text;
        std::string& heading = block_.lines.around.text;
        if (judged.kind != LineKind::blank && heading.size() < enough) {
            heading.append(text, 0, enough).push_back('\n');
        }
        const bool names = judged.kind == LineKind::words || judged.kind == LineKind::comment;
        if (names && !text.starts_with("sep=")) {
            block_.lines.name = title_text(text);
        }
    }

    void add_row(Line line, LineKind kind) {
        if (!dialect_.draws(line.text) && (block_.rows() == 0 || !dialect_.draws(model_))) {
            line.text.resize(without_comment(line.text).size());
        }
        if (dialect_.square && takes_size_line(line)) {
            return;
        }
        if (block_.rows() == 0) {
            take_rows_above(line.text);
        }
        block_.add(line.text, line.number);
        inside_ = false;
        block_.inner_comment = std::max(block_.inner_comment, std::exchange(last_comment_, 0));
        if (kind == LineKind::row || block_.rows() == 1 || model_.empty()) {
            model_ = std::move(line.text);
        }
        if ((block_.rows() > dialect_.max_rows || in_long_list_) &&
            dialect_.is_whole_puzzle(block_.text(0))) {
            emit_each_row();
        }
    }

    bool takes_size_line(const Line& line) {
        const bool may_start =
            block_.size_line ? is_complete(block_, dialect_) : block_.rows() == 0;
        constexpr int two_digits = 99;
        if (!may_start || size_numbers(line.text, two_digits).empty()) {
            return false;
        }
        end_block();
        block_.size_line = line;
        above_.clear();
        return true;
    }

    /// Now that a row shows the grid's shape, the lines right above it prove to be rows or not.
    void take_rows_above(std::string_view row) {
        const auto is_row = [&](const Judged& judged) {
            return is_row_beside(judged.line.text, judged.kind, row, dialect_) &&
                   (judged.kind != LineKind::comment || !dialect_.draws(row));
        };
        const auto title = std::find_if_not(above_.rbegin(), above_.rend(), is_row);
        for (auto next = title.base(); next != above_.end(); ++next) {
            block_.add(next->line.text, next->line.number);
        }
        if (block_.rows() > 0 && title_text(above_.back().line.text) == block_.lines.name) {
            block_.lines.name = title == above_.rend() ? "" : title_text(title->line.text);
        }
        if (title != above_.rend() && may_hide_row(title->line, title->kind)) {
            block_.lines.around.above = std::move(title->line);
        }
        above_.clear();
        model_.clear();
    }

    /// Too many lines for one grid, which may each be a puzzle, are a list of any length.
    void emit_each_row() {
        emit_held();
        Block list = std::exchange(block_, {});
        // Each puzzle gets a copy of the surroundings, where a title may be of any length.
        list.lines.around.above = {};
        for (int row = 0; row < list.rows(); ++row) {
            Block one{list.lines.without_rows()};
            one.add(list.text(row), list.line_number(row));
            emit(std::move(one));
        }
        block_.lines = list.lines.without_rows();
        in_long_list_ = true;
    }

    void end_block() {
        last_comment_ = 0;
        if (block_.rows() == 0) {
            return;
        }
        if (every_row(block_, is_empty_row) && !block_.size_line &&
            !is_complete(block_, dialect_)) {
            // A spreadsheet's margin, between two titles or under a grid.
            block_.lines = block_.lines.without_rows();
            block_.lines.around.below = {};
            return;
        }
        Block block = std::exchange(block_, {});
        if (!held_ || !join(*held_, block, dialect_)) {
            emit_held();
            held_ = std::move(block);
        }
        // Rows that follow an empty line may still belong to this block.
        const bool may_go_on = dialect_.square ? !is_complete(*held_, dialect_) &&
                                                     !dialect_.is_whole_puzzle(held_->text(0))
                                               : held_->rows() == 1 || held_->double_spaced;
        if (!may_go_on && !may_be_cut_by_words(*held_, dialect_)) {
            emit_held();
        }
    }

    void emit_held() {
        if (held_) {
            emit(*std::exchange(held_, std::nullopt));
        }
    }

    void emit(Block block) {
        if (!dialect_.square) {
            doubt_parting(block, emitted_, dialect_);
            emitted_ = outline_of(block, dialect_);
        }
        found_ = true;
        stopped_ = stopped_ || !sink_(to_table(std::move(block), dialect_));
    }

    const Dialect& dialect_;
    const Sink<Table>& sink_;
    Block block_;
    std::optional<Block> held_;
    Outline emitted_;
    /// The lines right above a block that has no row yet.
    std::vector<Judged> above_;
    /// The last line that was surely a row.
    std::string model_;
    /// Since the last row: whether a line was passed over as part of the grid, and the last
    /// comment.
    bool inside_ = false;
    int last_comment_ = 0;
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
