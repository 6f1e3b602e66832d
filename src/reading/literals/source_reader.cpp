#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/literals/bracket.hpp"
#include "reading/steps.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

/// Far more members, or constants, than a puzzle has.
constexpr std::size_t most_members = 256;
constexpr std::size_t most_odd_cells = 4096;

/// Walks over a program without telling data from code: a bracket of plain values is a row, and a
/// bracket of rows is a table.
class SourceReader {
public:
    SourceReader(Input& input, const Dialect& dialect, const TableSink& sink,
                 bool in_docstring = false)
        : tokens_(input), dialect_(dialect), chooser_{dialect, sink, tokens_, in_docstring} {}

    Result<void> read(Extent extent = Extent::file) {
        while (!chooser_.stopped && !fault_ && tokens_.peek().kind != Kind::end) {
            const Token token = tokens_.take();
            if (extent == Extent::statement && token.kind == Kind::line_end && open_.size() == 1) {
                break;
            }
            take(token);
        }
        for (std::size_t depth = 1; depth < open_.size() && !chooser_.stopped; ++depth) {
            check_closed(open_[depth], depth > 1);
        }
        if (!chooser_.found && !fault_ && chooser_.spare && !chooser_.in_docstring) {
            // If it is no puzzle, the game says what is wrong with it.
            chooser_.emit(chooser_.spare->table);
        }
        return fault_ ? fail(*fault_) : Result<void>();
    }

    bool found_puzzle() const { return chooser_.found; }

private:
    void take(const Token& token) {
        // The margin starts a statement, even after a title with a stray bracket.
        while (token.place.column == 1 && open_.back().sign == '(' && open_.back().rows.is_aside &&
               open_.back().rows.table.rows() == 0) {
            open_.pop_back();
            end_element(open_.back());
        }
        Bracket& top = open_.back();
        const Kind last = std::exchange(last_, token.kind);
        if (token.kind == Kind::word || token.kind == Kind::string) {
            take_value(top, token);
        } else if (token.kind == Kind::comma) {
            take_comma(top, token);
        } else if (token.kind == Kind::open && opens_records(top)) {
            take_records(top, token);
        } else if (token.kind == Kind::open) {
            open(top, token);
        } else if (token.kind == Kind::close) {
            close(token, last);
        } else if (token.kind == Kind::equals || token.kind == Kind::colon) {
            top.is_code =
                top.is_code || token.kind == Kind::equals || top.sign != '{' || last == Kind::colon;
            top.label = top.label.empty() ? top.word : top.label;
            if (token.kind == Kind::equals && top.sign == '[') {
                check_closed(top, false);
            }
        } else if (token.kind == Kind::long_string) {
            take_long_string(top, token);
        } else if (token.kind == Kind::other && token.text != ";") {
            top.blame(token.text, token.place);
            top.needs_comma = false;
            if (token.text == "+") {
                top.label.clear();
                top.has_words = true;
            }
        } else if (token.kind == Kind::other ||
                   (top.holds_statements() && top.is_code && last != Kind::equals)) {
            top.is_code = true;
            end_element(top);
        }
    }

    static void end_element(Bracket& top) {
        top.label.clear();
        top.has_words = top.needs_comma = false;
    }

    static void start_element(Bracket& top, const Token& token) {
        if (std::exchange(top.needs_comma, true) && !top.lost_comma) {
            top.lost_comma = {quoting("literal.comma", token.text), token.place};
        }
    }

    void take_comma(Bracket& top, const Token& comma) {
        if (!top.needs_comma) {
            top.blame(comma.text, comma.place);
        }
        top.has_comma = true;
        if (top.sign != ' ') {
            end_element(top);
        }
        if (top.value_count > 0 && !top.is_code) {
            top.value_count +=
                tokens_.take_run(top.is_quoted(), most_cells_in_row - top.value_count, by_list,
                                 top.values, top.strings);
        }
    }

    void take_value(Bracket& top, const Token& token) {
        const Token& next = tokens_.peek();
        const bool is_name = token.kind == Kind::word && !contains("0123456789+-", token.text[0]);
        if (is_name && token.starts_line && next.text.ends_with('=')) {
            constants_.erase(token.text);
        }
        top.has_words = top.has_words || is_name;
        top.is_code = top.is_code || (is_name && (token.text == "for" || token.text == "if"));
        follows_name_ = is_name && next.kind == Kind::open && next.text != "{" &&
                        next.place.column == token.place.column + character_count(token.text);
        if (follows_name_ || next.kind == Kind::colon || next.kind == Kind::equals) {
            top.word = kept_name(token.text);
            top.is_constant = token.place.column == 1 || lower_case(top.word) != top.word;
        } else if (is_name && token.text == "return" && next.kind == Kind::open) {
            top.label = token.text;
        } else if (!top.label.empty()) {
            take_labelled(top, token);
        } else if (top.sign != ' ') {
            add_cell(top, token);
        }
    }

    void add_cell(Bracket& top, const Token& token) {
        start_element(top, token);
        std::string_view text = token.text;
        if (token.kind == Kind::word) {
            const auto constant = constants_.find(text);
            text = constant == constants_.end() ? text : std::string_view(constant->second);
            text = text == "None" || text == "null" ? "" : text;
            if (contains(text, by_list)) {
                top.add_row(text, token.place, ' ');
                return;
            }
        }
        if (top.value_count == 0) {
            top.first_value = {quoting("literal.stray", text), token.place};
        }
        if (std::vector<OddCell>& odd = top.rows.table.odd_cells;
            odd.size() < most_odd_cells && !made_of(text, "0123456789")) {
            odd.push_back({top.place, static_cast<int>(top.value_count), token.place});
        }
        if (top.value_count < most_cells_in_row) {
            top.values.append(top.value_count++ > 0 ? 1 : 0, by_list);
            top.values += text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
            if (token.kind == Kind::string) {
                top.strings.push_back({token.place.line, token.place.column + 1});
            }
        }
    }

    /// A value after `=` or `:` is rows in a string, a puzzle on one line, or a constant.
    void take_labelled(Bracket& top, const Token& value) {
        top.needs_comma = true;
        if (value.kind == Kind::string && contains(value.text, '\n')) {
            take_long_string(top, value);
        } else if (value.kind == Kind::string && dialect_.alone(value.text) != Alone::no &&
                   top.is_code) {
            Literal line{.is_aside = top.rows.is_aside && top.sign != '{'};
            line.table.name = top.label;
            line.table.add_row(value.text, {value.place.line, value.place.column + 1});
            chooser_.offer(std::move(line));
        } else {
            define(top, value.text == "null" ? "" : value.text, value.place);
        }
    }

    /// Keeps a value or a flat list as a member of its object, or as a constant. Each use copies a
    /// constant, so they are few and short.
    void define(Bracket& top, std::string_view text, Place place) {
        constexpr std::size_t longest = std::size_t{16} * limits::play_side;
        // In the prose `Example 1: 7`, nothing is defined.
        const bool is_whole =
            (tokens_.peek().kind == Kind::line_end || tokens_.peek().text == ";") &&
            !to_integer(top.label);
        const bool is_row = contains(text, by_list) && text.size() <= longest;
        const bool is_cell = top.is_constant && text.size() <= 16 && dialect_.is_cell(text);
        if (!top.is_code && top.rows.table.attributes.size() < most_members) {
            top.rows.table.attributes[top.label] = {std::string(text), place};
        } else if (is_whole && (is_row || is_cell) && constants_.size() < most_members) {
            constants_[top.label] = text;
            tokens_.note(top.label + " = " + std::string(is_row ? "" : text));
        }
    }

    /// One that is assigned may hold plain rows. In any other, a doctest's table is a spare.
    void take_long_string(Bracket& top, const Token& token) {
        Input text = Input::over(token.text, token.place.line);
        if (top.label.empty()) {
            top.blame(R"(""")", token.place);
            tokens_.note(token.text);
            SourceReader inner(text, dialect_, chooser_.sink, true);
            if (!chooser_.in_docstring && !chooser_.found && inner.read() &&
                inner.chooser_.spare_resembles) {
                chooser_.keep_as_spare(std::move(*inner.chooser_.spare));
            }
            return;
        }
        const auto take_rows = [&](Table& table) {
            if (!table.fault && table.rows() > 1 && !chooser_.in_docstring) {
                table.name = top.label;
                chooser_.emit(table);
            }
            return !chooser_.stopped;
        };
        // Most long strings are only words, which is no fault here.
        static_cast<void>(read_rows(text, dialect_, take_rows, Extent::none));
    }

    /// A program's own variable of that name may be anything else.
    bool opens_records(const Bracket& top) {
        return !top.label.empty() && top.label == dialect_.records_key &&
               (!top.is_code || tokens_.peek_past_lines().text == "{");
    }

    /// Keeps the list that `first` opens as it is written, for the game to read.
    void take_records(Bracket& top, const Token& first) {
        constexpr std::size_t most_pieces = 200'000;
        Attribute list{"", first.place, {{first.text, first.place}}};
        for (int depth = 1; depth > 0;) {
            if (tokens_.peek_past_lines().kind == Kind::end || list.pieces.size() == most_pieces) {
                fault_ = {quoting("literal.unclosed", first.text), first.place};
                return;
            }
            Token token = tokens_.take();
            depth += token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
            if (token.kind != Kind::comma && token.kind != Kind::colon) {
                list.pieces.push_back({std::move(token.text), token.place});
            }
        }
        top.needs_comma = true;
        top.rows.table.attributes[top.label] = std::move(list);
        if (top.is_code) {
            check_records(top);
        }
    }

    /// Records change a puzzle, so they must stand in one object with a single grid.
    bool check_records(const Bracket& object) {
        const auto& members = object.members;
        const auto records = object.rows.table.attributes.find(dialect_.records_key);
        if (records == object.rows.table.attributes.end() || records->second.pieces.size() <= 2) {
            return true;
        }
        const auto is_grid = [&](const Literal& each) {
            return members.size() == 1 || each.table.name == dialect_.grid_key;
        };
        if (object.is_code || std::count_if(members.begin(), members.end(), is_grid) != 1) {
            fault_ = {
                quoting("literal.lone_records", records->first).with("grid", dialect_.grid_key),
                records->second.place};
        }
        return !fault_;
    }

    void open(Bracket& top, const Token& token) {
        if (open_.size() > limits::nesting) {
            fault_ = {Message("limit.nesting").with("limit", limits::nesting), token.place};
        }
        Bracket inner{token.text.front(), token.place};
        inner.callee = std::exchange(follows_name_, false) ? top.word : "";
        const std::string& outer = top.rows.table.name;
        const std::string rank = "[" + std::to_string(top.inner_count++) + "]";
        const bool is_listed = !outer.empty() && !top.is_code && top.callee.empty();
        inner.rows.table.name = !top.label.empty() ? top.label
                                : is_listed        ? excerpt(outer) + rank
                                                   : outer;
        const bool is_statement = top.holds_statements() && top.is_code;
        inner.rows.is_aside =
            (!inner.callee.empty() && !inner.callee.ends_with("array")) ||
            (is_statement ? top.label.empty() && top.has_words : top.rows.is_aside);
        start_element(top, token);
        open_.push_back(std::move(inner));
    }

    void check_closed(const Bracket& list, bool nested) {
        if (!fault_ && !tokens_.is_output() && starts_grid(list, nested, dialect_)) {
            fault_ = {quoting("literal.unclosed", std::string{list.sign}), list.place};
        }
    }

    void close(const Token& token, Kind last) {
        if (open_.size() == 1) {
            // A grid has lost an opening bracket, so the rows before this one are not all of it.
            if (token.text == "]" && last == Kind::close) {
                const Error stray{quoting("literal.unopened", "]"), token.place};
                fault_ = chooser_.spare ? chooser_.spare->table.fault.value_or(stray) : stray;
            }
            return;
        }
        Bracket list = std::move(open_.back());
        open_.pop_back();
        Bracket& top = open_.back();
        const bool nested = top.sign != ' ' && top.label.empty() && top.callee.empty();
        if (token.text.front() != (list.sign == '(' ? ')' : list.sign + 2)) {
            check_closed(list, nested);
        }
        if (!check_records(list)) {
            return;
        }
        const Token& next = tokens_.peek();
        follows_name_ = !list.callee.empty() && next.text == "[";
        if (list.callee == "list" && list.value_count == 1 && list.is_quoted()) {
            // `list("01..")` is the usual way to write a row of characters.
            top.needs_comma = false;
            add_cell(top, {Kind::string, list.values, {list.place.line, list.place.column + 1}});
        } else if (!list.callee.empty()) {
            top.blame(list.callee, list.place);
        } else if (!list.members.empty()) {
            chooser_.offer_members(list);
        } else if (!list.rows.table.attributes.empty() && !top.label.empty()) {
            // `"start": {"x": 1}` is a member too, for the game to refuse.
            define(top, "{}", list.place);
        } else if (list.is_code || (list.value_count == 0 && list.rows.table.rows() == 0)) {
            top.blame(Error{Message("literal.not_a_row"), next.place});
        } else if (next.text != "(" || nested) {
            if (next.kind == Kind::other && contains("+*", next.text.front())) {
                list.blame(next.text, next.place);
            }
            take_list(top, std::move(list), nested);
        }
    }

    void take_list(Bracket& top, Bracket list, bool nested) {
        Literal& rows = list.rows;
        take_as_lines(list, nested, dialect_);
        if (list.has_comma || !rows.table.name.empty()) {
            list.blame(std::move(list.lost_comma));
        }
        // In `[1, (-1), 9]` it is the brackets that are astray, and this is still a row.
        if (std::cmp_greater(list.value_count, nested ? rows.table.rows() : 0) &&
            (nested || rows.table.rows() == 0)) {
            if (rows.table.rows() > 0) {
                list.blame({&rows.row_sign, 1}, rows.table.place(0));
            }
            take_row(top, list);
            return;
        }
        list.blame(std::move(list.first_value));
        if (top.label.empty() || top.is_code) {
            // What follows a comma shows whether a bracket closed the grid too early.
            rows.is_aside =
                rows.is_aside ||
                (top.sign == ' ' && !rows.table.fault && tokens_.peek().kind == Kind::comma &&
                 rows.table.rows() < rows.table.width(0) && dialect_.is_square);
            chooser_.offer(std::move(rows));
        } else if (top.label == "exits") {
            define(top, rows.table.joined(by_list), list.place);
        } else if (top.label != "solution" && top.label != "path") {
            top.members.push_back(std::move(rows));
            // So many tables are a collection, which need not be held whole.
            if (top.members.size() == most_members) {
                chooser_.offer_members(top);
            }
        }
    }

    void take_row(Bracket& top, const Bracket& row) {
        if (top.label.empty() && top.sign != ' ') {
            top.add_row(row.values, row.place, row.is_quoted() ? '"' : row.sign);
            top.blame(row.rows.table.fault);
            if (auto& odd = top.rows.table.odd_cells; odd.size() < most_odd_cells) {
                odd.insert(odd.end(), row.rows.table.odd_cells.begin(),
                           row.rows.table.odd_cells.end());
            }
        } else if (!row.rows.table.fault) {
            define(top, row.values, row.place);
        }
    }

    Tokens tokens_;
    const Dialect& dialect_;
    Chooser chooser_;
    /// The file, then each bracket that is open.
    std::vector<Bracket> open_{Bracket{.is_code = true}};
    std::map<std::string, std::string, std::less<>> constants_;
    Kind last_ = Kind::line_end;
    /// The next bracket is that of a call or an index.
    bool follows_name_ = false;
    std::optional<Error> fault_;
};

}  // namespace

bool has_puzzle_in_code(std::string_view text, const Dialect& dialect) {
    Input input = Input::over(text);
    const TableSink stop_at_first = [](const Table&) { return false; };
    SourceReader reader(input, dialect, stop_at_first);
    // The text may end in the middle of a grid, which is a fault, and evidence too.
    return !reader.read() || reader.found_puzzle();
}

Result<void> read_source(Input& input, const Dialect& dialect, const TableSink& sink,
                         Extent extent) {
    return SourceReader(input, dialect, sink).read(extent);
}

}  // namespace marelle
