#include "reading/rows/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/boxes.hpp"
#include "reading/rows/headings.hpp"
#include "reading/rows/lines.hpp"

namespace marelle {
namespace {

/// Groups lines into tables. It holds the rows of one, and the other lines since the last row.
class RowReader {
public:
    RowReader(const Dialect& dialect, const Sink<Table>& sink) : dialect_(dialect), sink_(sink) {}

    Result<void> read(Input& input) {
        for (Line line; !stopped_ && input.read_line(line);) {
            take(line);
            if (table_.rows() > dialect_.max_rows + limits::margin) {
                return fail(Message("limit.rows").with("limit", dialect_.max_rows),
                            {table_.place(dialect_.max_rows).line, 0});
            }
        }
        if (!input.fault()) {
            end_table();
        }
        if (last_line_ == 0 && first_title_.number != 0) {
            return fail(Message("input.only_words").with("text", first_title_.text),
                        {first_title_.number, 0});
        }
        return {};
    }

private:
    struct Other {
        Line line;
        LineKind kind = LineKind::blank;
    };

    bool is_open() const { return table_.rows() > 0; }
    std::string_view model() const { return table_.text(model_row_); }
    static int width_of(std::string_view row) {
        return static_cast<int>(cells_of(row, separator_of(row)).size());
    }

    /// True if the rows make a square, or are as many as the first line says.
    bool looks_whole() const {
        const std::vector<int> sides = size_numbers(table_.text(0));
        return announces(table_, {table_.rows(), width_of(model())}) ||
               table_.rows() == width_of(model()) ||
               (dialect_.is_cell(" ") && std::cmp_equal(table_.rows(), longest_)) ||
               (!sides.empty() && sides.front() == table_.rows() - 1);
    }

    void take(Line& line) {
        if (!is_ascii(line.text)) {
            dialect_.tidy(line.text);
            line.text = plain_punctuation(std::move(line.text));
            const bool is_drawn = dialect_.draws(line.text) || (is_open() && is_drawing_);
            line.text = is_drawn ? line.text : plain_boxes(line.text);
        }
        const LineKind kind = kind_of(line.text, dialect_);
        if (kind == LineKind::row || is_row_here(line.text, kind)) {
            add_row(line, kind);
            return;
        }
        if (kind == LineKind::words && first_title_.number == 0) {
            first_title_ = {excerpt(line.text), line.number};
        }
        if (std::exchange(in_list_, false)) {
            table_ = {};
        }
        gap_.push_back({line, kind});
        if (is_open() && gap_parts()) {
            end_table();
        }
        if (gap_.size() > limits::margin) {
            end_table();
            take_titles();
        }
    }

    bool is_row_here(std::string_view line, LineKind kind) const {
        if (is_open() && !gap_.empty() && gap_.back().kind == LineKind::rule && looks_whole()) {
            return false;
        }
        if (is_open()) {
            return resembles(line, kind, model(), dialect_) ||
                   (kind == LineKind::letters && gap_.empty() && !looks_whole());
        }
        if (gap_.empty() || gap_.back().kind != kind || kind == LineKind::comment ||
            kind == LineKind::blank || has_any(line, "[]{}=")) {
            return false;
        }
        // A grid may have no clean row at all: each has a label, or only dashes.
        const std::string_view last = gap_.back().line.text;
        return width_of(line) > 2 &&
               (kind == LineKind::rule || separator_of(last) != by_characters) &&
               resembles(line, kind, last, dialect_) && resembles(last, kind, line, dialect_);
    }

    /// True if the lines since the last row end the table, whatever comes next.
    bool gap_parts() const {
        const auto& [line, kind] = gap_.back();
        const LineKind first = gap_.front().kind;
        const bool is_first = gap_.size() == 1;
        if (dialect_.alone(model()) != Alone::no && !looks_whole()) {
            return true;
        }
        if (kind == LineKind::blank) {
            return !is_first || (table_.rows() > (is_under_size_ ? 2 : 1) && !double_spaced_);
        }
        if (kind == LineKind::comment || kind == LineKind::rule) {
            const bool rules_rows = kind == LineKind::rule && contains(model(), '|');
            const bool may_be_inside = kind == LineKind::comment || has_any(line.text, "+|");
            return (first != LineKind::comment && first != LineKind::rule) ||
                   (rules_rows ? !is_first : !may_be_inside || looks_whole());
        }
        // Words may be a mistyped row, unless the table shows that this file has titles.
        return !is_first || is_drawing_ || !table_.name.empty() || looks_whole();
    }

    /// Decides what the lines before a `row` were, now that it has come.
    void cross_gap(std::string_view row) {
        const auto [line, kind] = gap_.back();
        if (kind == LineKind::words || kind == LineKind::letters) {
            if (width_of(row) != width_of(model())) {
                end_table();
                return;
            }
            fault_ = {Message("table.title_or_row").with("text", excerpt(trim(line.text))),
                      {line.number, 0}};
        } else if (kind == LineKind::comment) {
            inner_comment_ = line.number;
        } else if (kind == LineKind::blank) {
            is_under_size_ =
                rows_announced_ > 0 && table_.rows() == 1 && width_of(row) != width_of(model());
            double_spaced_ = !is_under_size_;
        }
        gap_.clear();
    }

    /// Notes the lines above a table, of which the last names it.
    void take_titles() {
        constexpr std::size_t enough = 4096;
        for (Other& other : std::exchange(gap_, {})) {
            const std::string& text = other.line.text;
            if (other.kind != LineKind::blank && table_.notes.size() < enough) {
                table_.notes.append(text, 0, enough).push_back('\n');
            }
            const bool names = other.kind == LineKind::words || other.kind == LineKind::comment;
            if (is_crossed_size(text)) {
                table_.size_line = std::exchange(other.line, {});
            } else if (names && !text.starts_with("sep=")) {
                table_.name = title_text(text);
            }
            if (other.kind != LineKind::rule || !has_any(text, "|+")) {
                table_.above = may_hide_row(other) ? std::move(other.line) : Line();
            }
        }
    }

    bool may_hide_row(const Other& other) const {
        return other.kind == LineKind::words || other.kind == LineKind::letters ||
               (other.kind == LineKind::rule && made_of(trim(other.line.text), dialect_.marks));
    }

    /// Now that a row shows the grid's shape, the lines right above it prove to be rows or not.
    void start_table(std::string_view row) {
        const std::vector<int> sides = size_numbers(row);
        const bool is_size = !sides.empty() && !dialect_.is_cell(std::to_string(sides.back()));
        const auto is_row = [&](const Other& other) {
            return !is_size && resembles(other.line.text, other.kind, row, dialect_) &&
                   (other.kind != LineKind::comment || !dialect_.draws(row));
        };
        const auto first = std::find_if_not(gap_.rbegin(), gap_.rend(), is_row).base();
        for (auto other = first; other != gap_.end(); ++other) {
            table_.add_row(other->line.text, {other->line.number, 1});
        }
        gap_.erase(first, gap_.end());
        take_titles();
        model_row_ = table_.rows();
        rows_announced_ = sides.empty() ? 0 : sides.front();
    }

    void add_row(const Line& line, LineKind kind) {
        const bool starts_next = rows_announced_ > 0 && rows_announced_ == table_.rows() - 1 &&
                                 !size_numbers(line.text).empty() &&
                                 width_of(line.text) != width_of(model());
        if (starts_next) {
            end_table();
        } else if (is_open() && !gap_.empty()) {
            cross_gap(line.text);
        } else if (double_spaced_) {
            // The last row was not alone after all: it starts a table.
            const Table last = table_.part(table_.rows() - 1, 1);
            table_.keep_rows(0, table_.rows() - 1);
            model_row_ = 0;
            end_table();
            table_.add_row(last.text(0), last.place(0));
        }
        is_drawing_ = is_drawing_ || (table_.rows() < 4 && dialect_.draws(line.text));
        const std::string_view row = is_drawing_ ? line.text : without_comment(line.text);
        if (!is_open()) {
            start_table(row);
        }
        model_row_ = kind == LineKind::row ? table_.rows() : model_row_;
        longest_ = row.size() > longest_ ? std::max(longest_, inside_frame(row).size()) : longest_;
        table_.add_row(row, {line.number, 1});
        end_if_list(dialect_.alone(row));
    }

    /// Lines that are a puzzle each do not wait for an empty line, once they surely are.
    void end_if_list(Alone alone) {
        in_list_ = alone == Alone::yes ||
                   (alone == Alone::maybe && (in_list_ || table_.rows() > dialect_.max_rows));
        if (in_list_) {
            // The titles hold for the whole list.
            Table next = table_.part(0, 0);
            end_table();
            table_ = std::move(next);
        }
    }

    void end_table() {
        if (!is_open()) {
            return;
        }
        if (!gap_.empty() && may_hide_row(gap_.front())) {
            table_.below = gap_.front().line;
        }
        // A value after a prompt is a program's answer.
        if (table_.rows() > 1 || table_.above.text.find(">>>") == std::string::npos) {
            hand_over();
        }
        table_ = {};
        model_row_ = rows_announced_ = inner_comment_ = 0;
        longest_ = 0;
        double_spaced_ = is_under_size_ = is_drawing_ = false;
    }

    void hand_over() {
        std::vector<Error> warnings;
        const Size size{table_.rows(), is_drawing_ ? character_count(model()) : width_of(model())};
        const bool is_whole = looks_whole();
        const int first_line = table_.place(0).line;
        if (double_spaced_ && size.rows > 1) {
            warnings.push_back({Message("table.double_spaced"), {first_line + 1, 0}});
        }
        if (inner_comment_ != 0 && !is_whole && !is_drawing_) {
            warnings.push_back({Message("table.inner_comment"), {inner_comment_, 0}});
        }
        // Tables of one size that follow each other are no cause for doubt.
        if (first_line == last_line_ + 2 && table_.notes.empty() &&
            !(is_whole && last_was_whole_) && size.columns == last_size_.columns &&
            (size.rows != last_size_.rows || 2 * size.rows == size.columns)) {
            warnings.push_back({Message("table.parted"), {last_line_ + 1, 0}});
        }
        last_line_ = table_.place(size.rows - 1).line;
        last_size_ = size;
        last_was_whole_ = is_whole;
        leave_only_cells(table_, dialect_, warnings);
        std::string name = table_.name;
        Result<Table> table =
            fault_ ? fail(*std::exchange(fault_, {})) : Result<Table>(std::move(table_));
        stopped_ = stopped_ || !sink_({std::move(name), std::move(table), std::move(warnings)});
    }

    const Dialect& dialect_;
    const Sink<Table>& sink_;
    std::vector<Other> gap_;

    Table table_;
    /// The last line that was surely a row.
    int model_row_ = 0;
    std::size_t longest_ = 0;
    int rows_announced_ = 0;
    int inner_comment_ = 0;
    std::optional<Error> fault_;
    bool double_spaced_ = false;
    /// An empty line follows the size line.
    bool is_under_size_ = false;
    bool is_drawing_ = false;

    /// What is remembered of the tables before.
    int last_line_ = 0;
    Size last_size_;
    bool last_was_whole_ = false;
    bool in_list_ = false;
    Line first_title_;
    bool stopped_ = false;
};

}  // namespace

Result<void> read_rows(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    return RowReader(dialect, sink).read(input);
}

}  // namespace marelle
