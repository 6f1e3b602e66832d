#include "core/source_reader.hpp"

#include <utility>

#include "core/literals.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

/// True if a table in a program is a puzzle, even with a typo, and not some other data.
bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    if (table.layout == Layout::lines) {
        return true;
    }
    const bool coordinates =
        literal.round && !literal.quoted && table.width(0) == 2 && table.rows() != 2;
    const bool computed = literal.fault && table.rows() == 1;
    int balance = 0;
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            balance += dialect.is_cell(table.at(row, column).text) ? 1 : -1;
        }
    }
    return balance > 0 && !coordinates && !computed;
}

/// Walks over a program's statements and parses the values that stand alone, are assigned, or are
/// returned. Lists in the arguments of a call, such as those of assertions, are not puzzles.
class SourceReader {
public:
    SourceReader(Input& input, const Dialect& dialect, const Sink<Table>& sink)
        : tokens_(input),
          dialect_(dialect),
          sink_(sink),
          parser_(tokens_, dialect,
                  [this](Literal table, bool keyed) { return offer(std::move(table), keyed); }) {}

    Result<void> read() {
        while (!stopped_ && tokens_.peek().kind != Token::Kind::end) {
            if (tokens_.peek().starts_line) {
                start_line();
            }
            if (tokens_.peek().kind != Token::Kind::open || !value_may_start_) {
                pass(tokens_.take());
            } else if (Result<void> parsed = read_value(); !parsed && !stopped_) {
                return parsed;
            }
        }
        end_loose_rows();
        if (!found_ && passed_over_) {
            // With nothing better, the game says what is wrong with this one.
            emit(std::move(*passed_over_));
        }
        return {};
    }

    bool saw_lists() const { return found_ || parser_.saw_nesting(); }

private:
    void start_line() {
        const Token& first = tokens_.peek();
        // A name at the margin starts a statement, even after a title with a stray bracket.
        if (first.kind == Token::Kind::word && first.place.column == 1) {
            code_depth_ = 0;
        }
        if (code_depth_ == 0) {
            first_word_ = first.kind == Token::Kind::word ? first.text : "";
            name_.clear();
            value_may_start_ = true;
        }
    }

    void pass(const Token& token) {
        const bool wraps_value =
            token.text == "(" && (last_word_.ends_with("array") || last_word_.ends_with(".append"));
        if (token.kind == Token::Kind::open && !wraps_value) {
            ++code_depth_;
        } else if (token.kind == Token::Kind::close && code_depth_ > 0) {
            --code_depth_;
        }
        last_word_ = token.kind == Token::Kind::word ? token.text : "";
        const bool names_value = token.kind == Token::Kind::equals ||
                                 token.kind == Token::Kind::colon || last_word_ == "return";
        if (names_value || wraps_value) {
            name_ = first_word_;
        }
        const bool follows_value = token.kind == Token::Kind::comma && value_may_start_;
        value_may_start_ = code_depth_ == 0 && (names_value || wraps_value || follows_value);
    }

    Result<void> read_value() {
        const int line = tokens_.peek().place.line;
        if (!name_.empty() || line > last_loose_line_ + 1) {
            end_loose_rows();
        }
        Result<Literal> literal = parser_.parse(name_);
        if (!literal) {
            return fail(literal.error());
        }
        if (literal->kind == Literal::Kind::row) {
            *literal = as_lines(*literal, dialect_).value_or(*literal);
        }
        if (literal->kind == Literal::Kind::table) {
            offer(std::move(*literal), false);
        } else if (literal->kind == Literal::Kind::row && name_.empty() && !literal->round) {
            append_row(loose_rows_, *literal);
            last_loose_line_ = line;
        }
        return {};
    }

    /// Lists on successive lines, as `print` gives them row by row, make one table.
    void end_loose_rows() {
        Literal rows = std::exchange(loose_rows_, Literal{Literal::Kind::table});
        if (rows.table.rows() > 0 && rows.table.width(0) > 1 && resembles_puzzle(rows, dialect_)) {
            emit(std::move(rows));
        }
    }

    bool offer(Literal table, bool keyed) {
        if (keyed || table.table.name.empty() || resembles_puzzle(table, dialect_)) {
            emit(std::move(table));
        } else if (!passed_over_) {
            passed_over_ = std::move(table);
        }
        return !stopped_;
    }

    void emit(Literal table) {
        found_ = true;
        std::string name = table.table.name;
        Result<Table> value = std::move(table.table);
        if (table.fault) {
            value = fail(*table.fault);
        }
        stopped_ = stopped_ || !sink_({std::move(name), std::move(value)});
    }

    Tokens tokens_;
    const Dialect& dialect_;
    const Sink<Table>& sink_;
    LiteralParser parser_;

    std::string first_word_;
    std::string last_word_;
    std::string name_;
    int code_depth_ = 0;
    bool value_may_start_ = true;

    Literal loose_rows_{Literal::Kind::table};
    int last_loose_line_ = 0;
    std::optional<Literal> passed_over_;
    bool found_ = false;
    bool stopped_ = false;
};

}  // namespace

bool holds_literals(std::string_view head, const Dialect& dialect) {
    if (head.find_first_of("[(") == std::string_view::npos) {
        return false;
    }
    Input input = Input::over(head);
    const Sink<Table> stop_at_first = [](const Found<Table>&) { return false; };
    SourceReader reader(input, dialect, stop_at_first);
    // The head may end in the middle of a list, so a fault here proves nothing.
    static_cast<void>(reader.read());
    return reader.saw_lists();
}

Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    return SourceReader(input, dialect, sink).read();
}

}  // namespace marelle
