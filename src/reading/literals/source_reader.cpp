#include "reading/literals/source_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "reading/literals/list_parser.hpp"
#include "reading/rows/row_reader.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

/// Walks over a program's statements, and hands over the puzzles that stand alone, are assigned, or
/// are returned. The best of its other tables is a spare, which is read if there is no puzzle.
class SourceReader {
public:
    SourceReader(Input& input, const Dialect& dialect, const Sink<Table>& sink,
                 bool in_docstring = false)
        : tokens_(input),
          dialect_(dialect),
          sink_(sink),
          parser_(tokens_, dialect,
                  [this](Literal table, bool keyed) { return offer(std::move(table), keyed); }),
          in_docstring_(in_docstring) {}

    Result<void> read() {
        while (!stopped_ && tokens_.peek().kind != Kind::end) {
            if (Result<void> read = read_next(); !read && !stopped_) {
                return read;
            }
        }
        end_loose_rows();
        if (!found_ && spare_ && !in_docstring_) {
            // If it is no puzzle, the game says what is wrong with it.
            std::vector<Error> warnings;
            if (resembles_coordinates(*spare_)) {
                warnings.push_back({Message("literal.coordinates"), spare_->table.place(0)});
            }
            emit(std::move(*spare_), std::move(warnings));
        }
        return {};
    }

    bool found_only_other_data() const { return spare_ && !spare_resembles_ && !found_sure_; }

private:
    /// What is known of the statement in progress.
    struct Statement {
        /// The last name before its first `=` or `:`.
        std::string name;
        bool is_named = false;
        bool at_margin = false;
        bool value_may_start = true;
        bool is_assigned = false;
        bool is_appended = false;
        /// How many brackets of code are open.
        int depth = 0;
    };

    Result<void> read_next() {
        const Token token = tokens_.take();
        if (token.kind == Kind::line_end) {
            if (!std::exchange(line_had_row_, false)) {
                end_loose_rows();
            }
            return {};
        }
        // The margin starts a statement, even after a title with a stray bracket.
        const bool at_margin = token.place.column == 1;
        const bool breaks_in = at_margin && (token.kind == Kind::word || token.text == "[");
        if (token.starts_line && last_ != "=" && (now_.depth == 0 || breaks_in)) {
            now_ = {.at_margin = at_margin};
            last_.clear();
        }
        const bool was_cell = std::exchange(
            after_cell_, last_ == "," && token.kind == Kind::word && dialect_.is_cell(token.text));
        if (token.kind == Kind::open) {
            return read_bracket(token.text.front(), token.place);
        }
        if (token.kind == Kind::close && token.text == "]" && now_.depth == 0 &&
            (was_cell || loose_.table.rows() > 0)) {
            // A grid has lost an opening bracket, so the rows before this one are not all of it.
            return fail(loose_.fault.value_or(
                Error{Message("literal.unopened").with("text", token.text), token.place}));
        }
        if (token.kind == Kind::long_string && !now_.is_assigned) {
            read_docstring(token);
        } else if (now_.is_assigned && now_.depth == 0) {
            read_assigned(token);
        }
        pass(token);
        return {};
    }

    void pass(const Token& token) {
        const bool is_sign = token.kind != Kind::string && token.kind != Kind::long_string;
        last_ = is_sign ? kept_name(token.text) : "\"";
        now_.depth -= token.kind == Kind::close && now_.depth > 0 ? 1 : 0;
        const bool assigns = token.kind == Kind::equals;
        if (now_.depth > 0) {
            return;
        }
        if (token.kind == Kind::word && !now_.is_named && !is_digit(last_.front())) {
            now_.name = last_;
        }
        if (now_.at_margin && last_.ends_with('=')) {
            parser_.cells.erase(now_.name);
            parser_.rows.erase(now_.name);
        }
        if (assigns) {
            end_loose_rows();
        }
        const bool names = assigns || token.kind == Kind::colon || last_ == "return";
        now_.is_named = now_.is_named || names;
        now_.value_may_start = names || (token.kind == Kind::comma && now_.value_may_start);
        now_.is_assigned = assigns;
        if (last_ == ";") {
            now_ = {};
        }
    }

    /// A brace holds data, not code, if it is assigned or starts with a value.
    bool opens_data() {
        const Token& first = tokens_.peek_past_lines();
        return now_.is_assigned || first.kind == Kind::string || first.kind == Kind::open ||
               (first.kind == Kind::word && contains("0123456789-", first.text.front()));
    }

    Result<void> read_bracket(char bracket, Place place) {
        const bool is_argument = now_.depth > 0 && is_among(last_, "( , =");
        if (bracket == '{'
                ? opens_data()
                : (now_.depth == 0 && now_.value_may_start) || (bracket == '[' && is_argument)) {
            return read_value(bracket, place);
        }
        const bool appends = last_.ends_with(".append");
        if (bracket == '{') {
            now_ = {};
        } else if (bracket == '(' && now_.depth == 0 && (appends || last_.ends_with("array"))) {
            now_.name = appends ? last_.substr(0, last_.rfind('.')) : now_.name;
            now_.is_named = now_.is_named || appends;
            now_.is_appended = appends;
            now_.value_may_start = true;
        } else {
            ++now_.depth;
            now_.value_may_start = now_.is_assigned = false;
        }
        last_ = bracket;
        return {};
    }

    /// A table that a doctest assigns or passes is a spare. What it prints is no table.
    void read_docstring(const Token& text) {
        tokens_.note(text.text);
        if (in_docstring_ || spare_resembles_ || found_) {
            return;
        }
        Input input = Input::over(text.text, text.place.line);
        SourceReader inner(input, dialect_, sink_, true);
        if (inner.read() && inner.spare_resembles_) {
            keep_as_spare(std::move(*inner.spare_));
        }
    }

    /// What is assigned without brackets: rows in a string, a puzzle on one line, a constant.
    void read_assigned(const Token& value) {
        const bool is_string = value.kind == Kind::string;
        if (value.kind == Kind::long_string || (is_string && contains(value.text, '\n'))) {
            Input text = Input::over(value.text, value.place.line);
            // Most long strings are only words, which is no fault here.
            static_cast<void>(read_rows(text, dialect_, [this](Found<Table> found) {
                if (found.value && found.value->rows() > 1 && !in_docstring_) {
                    found.value->name = now_.name;
                    found_sure_ = true;
                    emit({Literal::Kind::table, std::move(*found.value)}, found.warnings);
                }
                return !stopped_;
            }));
        } else if (is_string && dialect_.alone(value.text) != Alone::no) {
            Literal line{Literal::Kind::table};
            line.table.name = now_.name;
            line.table.add_row(value.text, {value.place.line, value.place.column + 1});
            offer(std::move(line), false);
        } else if ((is_string || value.kind == Kind::word) && may_define(value.text) &&
                   (tokens_.peek().kind == Kind::line_end || tokens_.peek().text == ";")) {
            parser_.cells[now_.name] = value.text;
            tokens_.note(now_.name + " = " + std::string(value.text));
        }
    }

    /// Only constants are followed. Each use copies one, so they are few and short.
    bool may_define(std::string_view text) const {
        constexpr std::size_t most_names = 256;
        constexpr std::size_t longest = std::size_t{16} * limits::play_side;
        const bool is_constant =
            now_.at_margin || !has_any(now_.name, "abcdefghijklmnopqrstuvwxyz");
        const bool is_small = contains(text, by_list) ? text.size() <= longest
                                                      : text.size() <= 16 && dialect_.is_cell(text);
        return !now_.name.empty() && is_small && (is_constant || contains(text, by_list)) &&
               parser_.cells.size() + parser_.rows.size() < most_names;
    }

    Result<void> read_value(char bracket, Place place) {
        parser_.saw_row = false;
        const std::string name = now_.is_named || last_ == "]" ? now_.name : "";
        Result<Literal> literal = parser_.parse(bracket, place, name);
        last_ = "]";
        if (!literal) {
            // Only a grid's brackets matter: those of other code or of prose may be anything.
            return parser_.saw_row && !is_output() ? fail(literal.error()) : Result<void>();
        }
        const Token& next = tokens_.peek();
        if (next.kind == Kind::other && is_among(next.text, "+ *") && !literal->fault) {
            literal->fault = {Message("literal.unexpected").with("text", next.text), next.place};
        }
        const bool goes_on = next.kind == Kind::comma && now_.depth == 0;
        if (next.kind == Kind::open && (next.text == "(" || literal->table.rows() == 1)) {
            // It is the text of a Markdown link.
        } else if (literal->kind == Literal::Kind::table && goes_on) {
            // What follows the comma shows whether a bracket closed the grid too early.
            end_loose_rows();
            loose_ = std::move(*literal);
            loose_is_table_ = line_had_row_ = true;
        } else if (literal->kind == Literal::Kind::table) {
            offer(std::move(*literal), false);
        } else if (literal->kind == Literal::Kind::row && bracket != '(' && now_.depth == 0) {
            take_row(std::move(*literal), goes_on);
        }
        now_.is_assigned = false;
        return {};
    }

    /// Lists on successive lines, as `print` gives them or `append` takes them, make one table.
    void take_row(Literal row, bool goes_on) {
        if (now_.is_assigned && !goes_on) {
            if (may_define(row.table.text(0))) {
                parser_.rows[now_.name] = row;
            }
            if (!row.fault && dialect_.alone(row.table.text(0)) != Alone::no) {
                keep_as_spare(std::move(row));
            }
        } else if (!is_output() && (row.table.name.empty() || now_.is_appended || goes_on ||
                                    loose_.table.rows() > 0)) {
            loose_.table.name = loose_.table.rows() == 0 ? row.table.name : loose_.table.name;
            loose_.append(row);
            line_had_row_ = true;
        }
    }

    void end_loose_rows() {
        if (loose_.table.rows() == 0) {
            return;
        }
        Literal rows = std::exchange(loose_, Literal{Literal::Kind::table});
        const Table& table = rows.table;
        const bool enough = table.name.empty() ? table.width(0) > 1 : table.rows() > 1;
        if (std::exchange(loose_is_table_, false) || (enough && resembles_puzzle(rows, dialect_))) {
            offer(std::move(rows), false);
        }
    }

    /// True for what Python printed, unless that is all that a session shows.
    bool is_output() const {
        return tokens_.is_output() && (found_named_ || spare_ || in_docstring_);
    }

    bool offer(Literal literal, bool keyed) {
        const Table& table = literal.table;
        const bool is_bare = table.name.empty() && table.rows() > 1 && table.width(0) > 1;
        if (is_output()) {
            return true;
        }
        if (now_.depth == 0 && !in_docstring_ &&
            (keyed || is_bare || resembles_puzzle(literal, dialect_))) {
            end_loose_rows();
            found_sure_ = true;
            emit(std::move(literal));
        } else {
            keep_as_spare(std::move(literal));
        }
        return !stopped_;
    }

    void keep_as_spare(Literal table) {
        if (!spare_resembles_) {
            spare_resembles_ = resembles_puzzle(table, dialect_);
            if (spare_resembles_ || (!spare_ && now_.depth == 0)) {
                spare_ = std::move(table);
            }
        }
    }

    void emit(Literal literal, std::vector<Error> warnings = {}) {
        std::string name = literal.table.name;
        literal.table.notes.insert(0, std::exchange(tokens_.notes, {}));
        Result<Table> table =
            literal.fault ? fail(*literal.fault) : Result<Table>(std::move(literal.table));
        found_ = true;
        found_named_ = found_named_ || !name.empty();
        stopped_ = stopped_ || !sink_({std::move(name), std::move(table), std::move(warnings)});
    }

    Tokens tokens_;
    const Dialect& dialect_;
    const Sink<Table>& sink_;
    ListParser parser_;
    bool in_docstring_;

    Statement now_;
    /// The text of the last token.
    std::string last_;
    bool after_cell_ = false;

    Literal loose_{Literal::Kind::table};
    bool loose_is_table_ = false;
    bool line_had_row_ = false;
    std::optional<Literal> spare_;
    bool spare_resembles_ = false;
    bool found_ = false;
    bool found_named_ = false;
    bool found_sure_ = false;
    bool stopped_ = false;
};

}  // namespace

Evidence evidence_of_lists(std::string_view text, const Dialect& dialect) {
    if (!has_any(text, "[({=")) {
        return Evidence::none;
    }
    Input input = Input::over(text);
    bool found = false;
    const Sink<Table> stop_at_first = [&found](const Found<Table>&) { return !(found = true); };
    SourceReader reader(input, dialect, stop_at_first);
    // The text may end in the middle of a grid, which is a fault, and evidence too.
    if (!reader.read()) {
        return Evidence::sure;
    }
    if (!found) {
        return Evidence::none;
    }
    return reader.found_only_other_data() ? Evidence::weak : Evidence::sure;
}

Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    return SourceReader(input, dialect, sink).read();
}

}  // namespace marelle
