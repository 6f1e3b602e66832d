#include "reading/literals/source_reader.hpp"

#include <utility>

#include "base/text.hpp"
#include "reading/literals/literal_parser.hpp"
#include "reading/rows/row_reader.hpp"

namespace marelle {
namespace {

/// Walks over a program's statements and parses the values that stand alone, are assigned, or are
/// returned. A list in a call, such as an assertion, is read only if the file has nothing better.
class SourceReader {
public:
    SourceReader(Input& input, const Dialect& dialect, const Sink<Table>& sink)
        : tokens_(input),
          dialect_(dialect),
          sink_(sink),
          variables_(dialect),
          parser_(tokens_, dialect, variables_,
                  [this](Literal table, bool keyed) { return offer(std::move(table), keyed); }) {}

    Result<void> read() {
        while (!stopped_ && tokens_.peek().kind != Token::Kind::end) {
            if (Result<void> read = read_next(); !read && !stopped_) {
                return read;
            }
        }
        end_loose_rows();
        if (!found_ && spare_) {
            // If it is no puzzle, the game says what is wrong with it.
            emit(std::move(*spare_), true);
        }
        return {};
    }

    bool saw_lists() const { return found_ || parser_.saw_nesting(); }

private:
    Result<void> read_next() {
        const Token& next = tokens_.peek();
        if (next.starts_line) {
            start_line(next);
        }
        const bool is_sign = next.kind == Token::Kind::open || next.kind == Token::Kind::close;
        if (next.kind == Token::Kind::open &&
            (value_may_start_ || (after_call_ && next.text == "["))) {
            return read_value();
        }
        if (is_sign && next.text == "]" && --open_brackets_ < 0) {
            // A grid has lost an opening bracket, so the rows before this one are not all of it.
            return fail(loose_rows_.fault.value_or(
                Error{Message("literal.unopened").with("text", next.text), next.place}));
        }
        open_brackets_ += is_sign && next.text == "[" ? 1 : 0;
        const Token token = tokens_.take();
        if (value_may_start_ && !name_.empty()) {
            read_plain_value(token);
        }
        pass(token);
        return {};
    }

    void start_line(const Token& first) {
        // The margin starts a statement, even after a title with a stray bracket.
        const bool is_word = first.kind == Token::Kind::word;
        if (first.place.column == 1 && (is_word || first.text == "[")) {
            code_depth_ = 0;
        }
        if (code_depth_ == 0) {
            target_ = is_word ? kept_name(first.text) : "";
            at_margin_ = first.place.column == 1;
            name_.clear();
            value_may_start_ = true;
        }
    }

    void pass(const Token& token) {
        const bool opens = token.kind == Token::Kind::open;
        const bool appends = opens && last_word_.ends_with(".append");
        const bool wraps_value = token.text == "(" && (appends || last_word_.ends_with("array"));
        after_call_ = opens && token.text == "(";
        if (opens && !wraps_value) {
            ++code_depth_;
        } else if (token.kind == Token::Kind::close && code_depth_ > 0) {
            --code_depth_;
        }
        if (last_word_ == "const" || last_word_ == "let" || last_word_ == "var") {
            target_ = kept_name(token.text);
        }
        if (at_margin_ && code_depth_ == 0 && token.text.ends_with('=')) {
            variables_.forget(target_);
        }
        last_word_ = token.kind == Token::Kind::word ? token.text : "";
        const bool names_value = token.kind == Token::Kind::equals ||
                                 token.kind == Token::Kind::colon || last_word_ == "return";
        if (names_value || wraps_value) {
            name_ = appends ? target_.substr(0, target_.rfind('.')) : target_;
        }
        const bool follows_value = token.kind == Token::Kind::comma && value_may_start_;
        value_may_start_ = code_depth_ == 0 && (names_value || wraps_value || follows_value);
        is_assigned_ = token.kind == Token::Kind::equals;
        is_appended_ = appends;
    }

    /// What is assigned without brackets: rows in a long string, a puzzle on one line, a constant.
    void read_plain_value(const Token& value) {
        if (!is_assigned_) {
            return;
        }
        if (value.kind == Token::Kind::long_string) {
            Input text = Input::over(value.text, value.place.line);
            // Most long strings are only words, which is no fault here.
            static_cast<void>(read_rows(text, dialect_, [this](Found<Table> found) {
                if (found.value && found.value->rows() > 1) {
                    found.name = found.value->name = name_;
                    end_loose_rows();
                    emit(std::move(found));
                }
                return !stopped_;
            }));
        } else if (value.kind == Token::Kind::string && dialect_.is_whole_puzzle(value.text)) {
            Literal line{Literal::Kind::table};
            line.table.name = name_;
            line.table.add_row(value.place);
            line.table.add_cell(value.text, {value.place.line, value.place.column + 1});
            offer(std::move(line), false);
        } else if (at_margin_ && tokens_.peek().starts_line) {
            variables_.define(name_, value);
        }
    }

    Result<void> read_value() {
        const int line = tokens_.peek().place.line;
        if (line > last_loose_line_ + 1 || is_assigned_) {
            end_loose_rows();
        }
        in_call_ = !value_may_start_;
        Result<Literal> literal = parser_.parse(name_);
        if (!literal) {
            return fail(literal.error());
        }
        if (literal->kind == Literal::Kind::row) {
            take_as_lines(*literal, dialect_, true);
        }
        if (const Token& next = tokens_.peek();
            !next.starts_line && is_among(next.text, "+ *") && !literal->fault) {
            literal->fault = {Message("literal.unexpected").with("text", next.text), next.place};
        }
        const bool goes_on = tokens_.peek().kind == Token::Kind::comma && !in_call_;
        if (literal->kind == Literal::Kind::table && goes_on) {
            // What follows the comma shows whether a bracket closed the grid too early.
            end_loose_rows();
            loose_rows_ = std::move(*literal);
            loose_is_table_ = true;
        } else if (literal->kind == Literal::Kind::table) {
            offer(std::move(*literal), false);
        } else if (literal->kind == Literal::Kind::row && !in_call_) {
            take_row(std::move(*literal), goes_on);
        }
        last_loose_line_ = goes_on ? tokens_.peek().place.line : line;
        in_call_ = false;
        is_assigned_ = false;
        return {};
    }

    /// Lists on successive lines, as `print` gives them or `append` takes them, make one table.
    void take_row(Literal row, bool goes_on) {
        constexpr int smallest_flat_grid = 16;
        if (row.round) {
            return;
        }
        if (is_assigned_ && !goes_on) {
            variables_.define(name_, row);
            if (dialect_.square && row.table.width(0) >= smallest_flat_grid && !row.fault) {
                row.table.layout = Layout::lists;
                keep_as_spare(std::move(row));
            }
        } else if (name_.empty() || is_appended_ || goes_on || loose_rows_.table.rows() > 0) {
            if (loose_rows_.table.rows() == 0) {
                loose_rows_.table.name = name_;
            }
            append_row(loose_rows_, row);
        }
    }

    void end_loose_rows() {
        if (loose_rows_.table.rows() == 0) {
            return;
        }
        Literal rows = std::exchange(loose_rows_, Literal{Literal::Kind::table});
        if (std::exchange(loose_is_table_, false)) {
            offer(std::move(rows), false);
            return;
        }
        const bool enough =
            rows.table.name.empty() ? rows.table.width(0) > 1 : rows.table.rows() > 1;
        if (enough && resembles_puzzle(rows, dialect_)) {
            emit(std::move(rows));
        }
    }

    bool offer(Literal table, bool keyed) {
        if (!in_call_ && (keyed || table.table.name.empty() || resembles_puzzle(table, dialect_))) {
            end_loose_rows();
            emit(std::move(table));
        } else {
            keep_as_spare(std::move(table));
        }
        return !stopped_;
    }

    void keep_as_spare(Literal table) {
        if (!spare_resembles_) {
            spare_resembles_ = resembles_puzzle(table, dialect_);
            if (spare_resembles_ || (!spare_ && !in_call_)) {
                spare_ = std::move(table);
            }
        }
    }

    void emit(Literal table, bool is_spare = false) {
        Found<Table> found{table.table.name};
        if (is_spare && dialect_.has_large_numbers && resembles_coordinates(table)) {
            found.warnings.push_back({Message("literal.coordinates"), table.table.row_place(0)});
        }
        found.value = table.fault ? fail(*table.fault) : Result<Table>(std::move(table.table));
        emit(std::move(found));
    }

    void emit(Found<Table> table) {
        found_ = true;
        stopped_ = stopped_ || !sink_(std::move(table));
    }

    Tokens tokens_;
    const Dialect& dialect_;
    const Sink<Table>& sink_;
    Variables variables_;
    LiteralParser parser_;

    /// The first word of the statement, which becomes `name_` once a value is given to it.
    std::string target_;
    std::string name_;
    std::string last_word_;
    int code_depth_ = 0;
    int open_brackets_ = 0;
    bool at_margin_ = false;
    bool value_may_start_ = true;
    bool is_assigned_ = false;
    bool is_appended_ = false;
    bool after_call_ = false;
    bool in_call_ = false;

    Literal loose_rows_{Literal::Kind::table};
    bool loose_is_table_ = false;
    int last_loose_line_ = 0;
    std::optional<Literal> spare_;
    bool spare_resembles_ = false;
    bool found_ = false;
    bool stopped_ = false;
};

}  // namespace

bool holds_literals(std::string_view head, const Dialect& dialect) {
    if (!has_any(head, "[(=")) {
        return false;
    }
    Input input = Input::over(head);
    const Sink<Table> stop_at_first = [](const Found<Table>&) { return false; };
    SourceReader reader(input, dialect, stop_at_first);
    // The head may end in the middle of a list, so a fault here proves little.
    const Result<void> outcome = reader.read();
    const bool lost_bracket =
        !outcome && outcome.error().message.key() == "literal.unopened" && contains(head, '[');
    return reader.saw_lists() || lost_bracket;
}

Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    return SourceReader(input, dialect, sink).read();
}

}  // namespace marelle
