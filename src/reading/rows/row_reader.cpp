#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/boxes.hpp"
#include "reading/rows/delivery.hpp"
#include "reading/rows/lines.hpp"
#include "reading/rows/recent_lines.hpp"
#include "reading/steps.hpp"

namespace marelle {
namespace {

/// A title without the signs around it.
std::string title_text(std::string_view line) {
    constexpr std::string_view signs = " \t;,|\"#/:=";
    line.remove_prefix(std::min(line.find_first_not_of(signs), line.size()));
    return kept_name(line.substr(0, line.find_last_not_of(signs) + 1));
}

/// True for a line of several fields, which heads the columns rather than names the table.
bool is_headings(std::string_view line) {
    return has_any(title_text(line), ";,|\t") && line.find(", ") == line.npos;
}

/// Groups lines into tables. Each line ends up as a row, a name, a comment, or in a warning.
class RowReader {
public:
    RowReader(Input& input, const Dialect& dialect, const TableSink& sink, Extent lists)
        : input_(input),
          dialect_(dialect),
          delivery_(dialect, sink, input.is_pipe()),
          lists_(lists) {}

    Result<void> read() {
        Result<void> outcome;
        for (Line line; outcome && !delivery_.is_stopped() && input_.read_line(line);) {
            outcome = take(line);
        }
        if (outcome && !input_.fault()) {
            end_table(true);
            leave_out_gap();
        }
        const Result<void> finished = delivery_.finish();
        return outcome ? finished : outcome;
    }

private:
    struct Other {
        Line line;
        LineKind kind = LineKind::blank;
    };

    /// The table in progress.
    struct Open {
        Table table;
        /// The last row that others are compared with.
        int model = 0;
        /// How many rows the first line announces, if it is a size.
        int announced = 0;
        std::size_t longest = 0;
        /// The rows that come after an empty line.
        std::vector<int> breaks;
        bool is_drawing = false;
    };

    int rows() const { return open_.table.rows(); }
    std::string_view model() const { return open_.table.text(open_.model); }

    bool has_announced_rows() const { return open_.announced > 0 && open_.announced == rows() - 1; }

    bool looks_whole() const {
        const int width = width_of(model());
        return rows() == width || announces(open_.table, {rows(), width}) || has_announced_rows() ||
               (dialect_.is_square && std::cmp_equal(rows(), open_.longest));
    }

    void make_plain(Line& line) const {
        if (!is_ascii(line.text)) {
            dialect_.tidy(line.text);
            line.text = plain_punctuation(std::move(line.text));
            const bool is_drawn = open_.is_drawing || dialect_.draws(line.text);
            line.text = is_drawn ? line.text : plain_boxes(line.text);
        }
    }

    Result<void> take(Line& line) {
        make_plain(line);
        const auto has_mark = dialect_.diagrams.has_mark;
        return has_mark != nullptr && has_mark(line.text) ? take_marked(line) : take_plain(line);
    }

    /// It is past the limit, so that the game names its own.
    int longest_diagram() const { return 4 * dialect_.max_rows; }

    /// Adds the next lines of the file, as long as they go on with the diagram.
    void read_on(std::vector<Line>& diagram) {
        for (Line line; std::ssize(diagram) < longest_diagram() && input_.read_line(line);) {
            make_plain(line);
            if (!dialect_.diagrams.goes_on(diagram, line.text)) {
                input_.put_back();
                return;
            }
            diagram.push_back(line);
        }
    }

    /// The lines that may be one diagram with `marked`, which is the last of them.
    std::vector<Line> run_up_to(const Line& marked) const {
        std::vector<Line> lines = recent_.last([this, count = 0](std::string_view text) mutable {
            return ++count < longest_diagram() && dialect_.diagrams.goes_on({}, text);
        });
        lines.push_back(marked);
        std::vector<Line> run;
        for (const Line& line : lines) {
            if (!dialect_.diagrams.goes_on(run, line.text)) {
                run.clear();
            }
            if (!run.empty() || !trim(line.text).empty()) {
                run.push_back(line);
            }
        }
        return run;
    }

    /// If `marked` is in a diagram, so may be the lines above it, which are then taken back.
    Result<void> take_marked(const Line& marked) {
        std::vector<Line> diagram = run_up_to(marked);
        const std::size_t known = diagram.size();
        read_on(diagram);
        if (!dialect_.diagrams.is_one(diagram)) {
            return take_all(std::span(diagram).subspan(known - 1));
        }
        std::vector<Line> above = recent_.last([](std::string_view) { return true; });
        above.push_back(marked);
        delivery_.take_back(above.front().number);
        open_ = {};
        gap_.clear();
        recent_.clear();
        return take_all(std::span(above).first(above.size() - known)).map([&] {
            deliver_diagram(diagram);
        });
    }

    void deliver_diagram(const std::vector<Line>& diagram) {
        Table table;
        if (rows() == 1 && !size_numbers(open_.table.text(0)).empty()) {
            table = open_.table.part(0, 0);
            table.size_line = std::exchange(open_, {}).table.line(0);
            leave_out_gap();
        } else {
            end_table();
            table = take_titles();
        }
        table.separator = by_diagram;
        for (const Line& line : diagram) {
            table.add_row(line.text, {line.number, 1});
        }
        recent_.clear();
        delivery_.add(std::move(table), true);
    }

    Result<void> take_all(std::span<const Line> lines) {
        Result<void> outcome;
        for (const Line& line : lines) {
            outcome = outcome ? take_plain(line) : outcome;
        }
        return outcome;
    }

    Result<void> take_plain(const Line& line) {
        if (dialect_.diagrams.has_mark != nullptr) {
            recent_.add(line);
        }
        // What follows a prompt is a program's answer.
        const bool is_answer = !gap_.empty() && trim(gap_.back().line.text).starts_with(">>>");
        if (lists_ != Extent::none && !is_answer && opens_list(line.text)) {
            return take_list(line);
        }
        const LineKind kind = is_answer ? LineKind::words : kind_of(line.text, dialect_);
        if (kind != LineKind::row && rows() > 0 && follows_rows(line.text, kind)) {
            add_row(line, false);
        } else if (kind == LineKind::row || completes_pair(line.text, kind)) {
            add_row(line, true);
        } else {
            add_other(line, kind);
        }
        if (rows() > dialect_.max_rows + limits::margin) {
            return fail(Message("limit.rows").with("limit", dialect_.max_rows),
                        {open_.table.place(dialect_.max_rows).line, 0});
        }
        return {};
    }

    /// Whether a blank line is a row may only show in the row that it touches.
    bool follows_rows(std::string_view line, LineKind kind) const {
        return resembles(line, kind, model(), dialect_) ||
               (kind == LineKind::blank &&
                resembles(line, kind, open_.table.text(rows() - 1), dialect_));
    }

    /// A grid may have no row that is surely one: it has unusual symbols, or a label on each row.
    bool completes_pair(std::string_view line, LineKind kind) const {
        return !gap_.empty() && gap_.back().kind == kind && kind != LineKind::blank &&
               kind != LineKind::comment && make_grid(gap_.back().line.text, line, dialect_);
    }

    /// A JSON value, or one statement of a program, may stand among plain rows.
    Result<void> take_list(const Line& first) {
        end_table();
        const Table titles = take_titles();
        bool has_table = false;
        const auto with_titles = [&](Table& table) {
            table.notes += titles.notes;
            table.name = table.name.empty() ? titles.name : table.name;
            has_table = true;
            delivery_.add(std::move(table), true);
            return !delivery_.is_stopped();
        };
        recent_.clear();
        input_.put_back();
        Result<void> outcome = read_source(input_, dialect_, with_titles, lists_);
        if (!has_table) {
            delivery_.leave_out(first);
        }
        return outcome;
    }

    void add_other(const Line& line, LineKind kind) {
        if (rows() > 0 && kind == LineKind::blank && (!gap_.empty() || !may_go_on())) {
            end_table(true);
        }
        gap_.push_back({line, kind});
        if (gap_.size() > limits::margin) {
            end_table();
            leave_out_gap();
        }
    }

    /// True if an empty line may lie inside the table: there is one after each row, or the rows
    /// are too few for a square.
    bool may_go_on() const {
        const int run = rows() - (open_.breaks.empty() ? 0 : open_.breaks.back());
        const bool is_half = dialect_.is_square && std::cmp_less(rows(), open_.longest) &&
                             open_.table.size_line.number == 0 && !looks_whole();
        return dialect_.alone(model()) == Alone::no && (run == 1 || is_half);
    }

    /// Decides what the lines before a `row` were, now that it has come.
    void cross_gap(std::string_view row) {
        const auto [line, kind] = gap_.back();
        const auto is_sign = [](const Other& other) {
            return other.kind == LineKind::comment ||
                   (other.kind == LineKind::rule && has_any(other.line.text, "+|"));
        };
        const bool is_alone = gap_.size() == 1;
        const bool is_cut_short = !looks_whole() && dialect_.alone(model()) == Alone::no &&
                                  (!open_.is_drawing || rows() < 3);
        if (is_alone && kind == LineKind::blank) {
            if (dialect_.is_blank_row("", model()) && open_.breaks.empty()) {
                open_.table.add_row("", {line.number, 1});
            } else {
                open_.breaks.push_back(rows());
            }
        } else if (is_alone && kind == LineKind::rule && contains(model(), '|')) {
            delivery_.leave_out(line);
        } else if (is_cut_short && !open_.is_drawing &&
                   std::all_of(gap_.begin(), gap_.end(), is_sign)) {
            for (const Other& other : gap_) {
                delivery_.leave_out(other.line);
            }
        } else if (is_cut_short && is_alone && kind != LineKind::rule && open_.table.name.empty() &&
                   width_of(row) == width_of(model())) {
            // Words may be a mistyped row, unless the table shows that this file has titles.
            open_.table.fault = quoting("table.title_or_row", line);
        } else {
            end_table();
            return;
        }
        gap_.clear();
    }

    /// The row and, now that it shows the grid's shape, the lines above it that prove to be rows.
    void add_row(const Line& line, bool is_model) {
        const bool is_drawing = open_.is_drawing || (rows() < 4 && dialect_.draws(line.text));
        const std::string_view row = is_drawing ? line.text : without_comment(line.text);
        const bool may_be_size = rows() == 0 || !gap_.empty() || has_announced_rows();
        const std::vector<int> sides = may_be_size ? size_numbers(row) : std::vector<int>();
        const bool is_size = !sides.empty() && !dialect_.is_cell(std::to_string(sides.back()));
        std::vector<Line> above;
        while (!gap_.empty() && !is_size &&
               (gap_.back().kind != LineKind::comment || !is_drawing) &&
               resembles(gap_.back().line.text, gap_.back().kind, row, dialect_)) {
            above.push_back(std::move(gap_.back().line));
            gap_.pop_back();
        }
        if (rows() > 0 && !sides.empty() && has_announced_rows() &&
            width_of(row) != width_of(model())) {
            end_table();
        } else if (rows() > 0 && !gap_.empty()) {
            cross_gap(row);
        }
        if (rows() == 0 && !gap_.empty()) {
            open_.table = take_titles();
        }
        for (auto each = above.rbegin(); each != above.rend(); ++each) {
            open_.table.add_row(each->text, {each->number, 1});
        }
        open_.is_drawing = rows() > 0 ? is_drawing : dialect_.draws(row);
        open_.announced = rows() == 0 && !sides.empty() ? sides.front() : open_.announced;
        open_.model = is_model || rows() == 0 ? rows() : open_.model;
        open_.longest = std::max(open_.longest, inside_frame(row).size());
        open_.table.add_row(row, {line.number, 1});
        // Lines that are a puzzle each do not wait for an empty line, once they surely are.
        const Alone alone = dialect_.alone(row);
        in_list_ = alone == Alone::yes ||
                   (alone == Alone::maybe && (in_list_ || rows() > dialect_.max_rows));
        if (in_list_) {
            Table same_titles = open_.table.part(0, 0);
            end_table();
            open_.table = std::move(same_titles);
        }
    }

    /// An empty table under the lines since the last row, of which the last names it.
    Table take_titles() {
        constexpr std::size_t enough = 4096;
        Table table;
        std::optional<Line> title;
        in_list_ = false;
        for (auto& [line, kind] : std::exchange(gap_, {})) {
            if (kind != LineKind::blank && table.notes.size() < enough) {
                table.notes.append(line.text, 0, enough).push_back('\n');
            }
            if (kind != LineKind::rule && is_crossed_size(line.text)) {
                table.size_line = std::exchange(line, {});
            } else if (kind == LineKind::rule ||
                       (kind == LineKind::words && !table.name.empty() && is_headings(line.text))) {
                delivery_.leave_out(line);
            } else if (kind != LineKind::blank && !line.text.starts_with("sep=")) {
                if (title) {
                    delivery_.leave_out(*title);
                }
                title = kind == LineKind::words ? std::optional(line) : std::nullopt;
                table.name = title_text(line.text);
            }
            if (kind != LineKind::rule) {
                table.above = kind == LineKind::words ? line : Line();
            }
        }
        return table;
    }

    void leave_out_gap() {
        recent_.forget_through(gap_.empty() ? 0 : gap_.back().line.number);
        for (const auto& [line, kind] : std::exchange(gap_, {})) {
            if (kind == LineKind::words || kind == LineKind::rule) {
                delivery_.leave_out(line);
            }
        }
    }

    /// With `owns_gap`, the lines under the table are its own, not the titles of the next.
    void end_table(bool owns_gap = false) {
        if (rows() == 0) {
            return;
        }
        if (!gap_.empty() && gap_.front().kind == LineKind::words) {
            open_.table.below = gap_.front().line;
            // What is only a size heads a row that was not understood.
            if (rows() == 1 && width_of(model()) <= 2 && made_of(model(), "0123456789 ")) {
                open_.table.fault = quoting("table.title_or_row", open_.table.below);
            }
        }
        if (owns_gap) {
            leave_out_gap();
        }
        const bool is_one =
            open_.table.fault || (!open_.breaks.empty() && dialect_.is_square && looks_whole());
        recent_.forget_through(open_.table.place(rows() - 1).line);
        Open open = std::exchange(open_, {});
        for (Table& table : tables_of(std::move(open.table), open.breaks, is_one, dialect_)) {
            delivery_.add(std::move(table));
        }
    }

    Input& input_;
    const Dialect& dialect_;
    Delivery delivery_;
    Extent lists_;
    Open open_;
    /// The lines since the last row.
    std::vector<Other> gap_;
    /// The lines since the last table, if the game has diagrams.
    RecentLines recent_;
    bool in_list_ = false;
};

}  // namespace

Result<void> read_rows(Input& input, const Dialect& dialect, const TableSink& sink, Extent lists) {
    return RowReader(input, dialect, sink, lists).read();
}

}  // namespace marelle
