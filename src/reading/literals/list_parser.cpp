#include "reading/literals/list_parser.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

/// Far more members than a puzzle has.
constexpr std::size_t most_members = 256;

Message about(std::string_view key, std::string_view text) {
    return Message(key).with("text", excerpt(text));
}

Attribute flattened(const Table& table) {
    Attribute attribute{{}, table.place(0)};
    for (int row = 0; row < table.rows(); ++row) {
        for (const std::string_view cell : table.cells(row)) {
            attribute.values.push_back(kept_name(cell));
        }
    }
    return attribute;
}

}  // namespace

/// A bracket whose content is being read.
struct ListParser::Open {
    char bracket = '[';
    Place place;
    const std::string& name;
    int depth = 1;
    /// The plain values and the rows met so far.
    Literal row{Literal::Kind::row};
    std::string values;
    std::size_t value_count = 0;
    std::optional<Error> first_value;
    Literal rows{Literal::Kind::table};
    int elements = 0;
    /// In an object: the key of the next value, and the tables among the members.
    std::optional<std::string> key;
    std::vector<Literal> members;
    bool is_object = false;
    bool is_collection = false;
    bool is_code = false;
    bool needs_comma = false;
    bool has_comma = false;
    /// The first comma that is missing, although numpy prints none at all.
    std::optional<Error> lost_comma;
    std::optional<Place> non_row;

    void note(const std::optional<Error>& fault) { row.fault = row.fault ? row.fault : fault; }
};

Result<Literal> ListParser::parse(char bracket, Place place, const std::string& name, int depth,
                                  bool nested) {
    if (depth > limits::nesting) {
        saw_row = true;
        return fail(Message("limit.nesting").with("limit", limits::nesting), place);
    }
    Open list{bracket, place, name, depth};
    const Error never_closed{about("literal.unclosed", {&bracket, 1}), place};
    for (Kind kind = tokens_.peek().kind; kind != Kind::close; kind = tokens_.peek().kind) {
        if (kind == Kind::end || (kind == Kind::equals && !list.is_code)) {
            saw_row = saw_row || (kind == Kind::end && depth > 1 && !name.empty());
            return fail(never_closed);
        }
        if (kind == Kind::line_end || (kind == Kind::comma && list.needs_comma)) {
            tokens_.take();
            list.has_comma = list.has_comma || kind == Kind::comma;
            list.needs_comma = list.needs_comma && kind != Kind::comma;
            if (kind == Kind::comma && list.value_count > 0 && !list.is_object) {
                const std::size_t count =
                    tokens_.take_run(list.row.quoted, most_cells_in_row - list.value_count, by_list,
                                     list.values, list.row.strings);
                list.value_count += count;
                list.elements += static_cast<int>(count);
            }
        } else if (const Result<void> added = parse_element(list); !added) {
            return fail(added.error());
        }
    }
    if (tokens_.take().text.front() != (bracket == '(' ? ')' : bracket + 2)) {
        return fail(never_closed);
    }
    if (list.is_object) {
        return hand_over_members(list).map([] { return Literal{}; });
    }
    Literal literal = finish(list);
    take_as_lines(literal, nested, dialect_);
    return literal;
}

Result<void> ListParser::parse_element(Open& list) {
    const Token& next = tokens_.peek();
    if (next.kind != Kind::string && next.kind != Kind::word && next.kind != Kind::open) {
        const std::string_view text = next.kind == Kind::long_string ? R"(""")" : next.text;
        list.note(Error{about("literal.unexpected", text), next.place});
        list.has_comma = true;
        list.needs_comma = false;
        tokens_.take();
        return {};
    }
    if (std::exchange(list.needs_comma, true) && !list.lost_comma) {
        list.lost_comma = {about("literal.comma", next.text), next.place};
    }
    if (next.kind == Kind::open) {
        return parse_inner(list);
    }
    parse_value(list);
    return {};
}

Result<void> ListParser::parse_inner(Open& list) {
    const std::optional<std::string> key = std::exchange(list.key, std::nullopt);
    const std::string rank = "[" + std::to_string(list.elements++) + "]";
    const std::string name = key.value_or(list.name.empty() ? "" : excerpt(list.name) + rank);
    const Token opener = tokens_.take();
    Result<Literal> inner = parse(opener.text.front(), opener.place, name, list.depth + 1, !key);
    if (!inner) {
        return fail(inner.error());
    }
    // A comprehension may run over the rows of a grid, written as strings.
    if (inner->kind == Literal::Kind::other || (list.is_code && !inner->table.is_loose())) {
        list.non_row = list.non_row.value_or(tokens_.peek().place);
    } else if (key) {
        return add_member(list, std::move(*inner));
    } else if (inner->kind == Literal::Kind::row) {
        list.rows.append(*inner);
    } else {
        inner->table.name = list.is_code ? list.name : name;
        return hand_over(std::move(*inner), false);
    }
    return {};
}

void ListParser::parse_value(Open& list) {
    Token value = tokens_.take();
    const bool is_name = value.kind == Kind::word && !contains("0123456789+-", value.text.front());
    const Kind after = tokens_.peek().kind;
    list.is_code = list.is_code || (is_name && is_among(value.text, "for if lambda"));
    if (after == Kind::colon && list.bracket == '{') {
        list.key = kept_name(value.text);
        list.is_object = true;
        list.needs_comma = false;
        tokens_.take();
        return;
    }
    if (after != Kind::open || !is_name || value.text == "in") {
        add_value(list, value);
        return;
    }
    // `list("01..")` is the usual way to write a row of characters. Any other call is code.
    const Error call{about("literal.unexpected", value.text), value.place};
    bool is_row = value.text == "list";
    int count = 0;
    for (int depth = 0; (count == 0 || depth > 0) && tokens_.peek().kind != Kind::end; ++count) {
        const Token token = tokens_.take();
        depth += int{token.kind == Kind::open} - int{token.kind == Kind::close};
        is_row = is_row && count < 3 && (count != 1 || token.kind == Kind::string);
        if (is_row && count == 1) {
            add_value(list, token);
        }
    }
    list.note(is_row ? std::nullopt : std::optional(call));
}

void ListParser::add_value(Open& list, const Token& value) {
    std::string_view text = value.text;
    ++list.elements;
    if (value.kind == Kind::word && !is_digit(text.front())) {
        if (const auto row = rows.find(text); row != rows.end() && !list.key) {
            list.rows.append(row->second);
            list.rows.bracket = ' ';
            return;
        }
        const auto cell = cells.find(text);
        text = cell == cells.end() ? text : std::string_view(cell->second);
        text = text == "None" || text == "null" ? "" : text;
    }
    if (list.key) {
        if (list.row.table.attributes.size() < most_members) {
            list.row.table.attributes[*list.key] = {{kept_name(text)}, value.place};
        }
        list.key.reset();
        return;
    }
    if (list.value_count == 0) {
        list.first_value = {about("literal.stray", text), value.place};
        saw_row = saw_row || (list.depth > 1 && dialect_.is_cell(text)) ||
                  (value.kind == Kind::string && is_like_line(text, dialect_));
    }
    std::vector<Table::OddCell>& odd = list.row.table.odd_cells;
    if (odd.size() < Table::most_odd_cells && !std::all_of(text.begin(), text.end(), is_digit)) {
        odd.push_back({list.place, static_cast<int>(list.value_count), value.place});
    }
    if (list.value_count < most_cells_in_row) {
        if (list.value_count++ > 0) {
            list.values += by_list;
        }
        list.values += text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
        list.row.quoted = list.row.quoted && value.kind == Kind::string;
        if (list.row.quoted) {
            list.row.strings.push_back({value.place.line, value.place.column + 1});
        }
    }
}

Literal ListParser::finish(Open& list) {
    const Table& inner = list.rows.table;
    if (list.is_code || (inner.rows() == 0 && list.value_count == 0)) {
        return {};
    }
    list.note(list.has_comma || !list.name.empty() ? list.lost_comma : std::nullopt);
    // In `[1, (-1), 9]` it is the brackets that are astray, and this is still a row of its grid.
    const bool is_row = inner.rows() == 0 ||
                        (list.depth > 1 && list.bracket != '(' && list.value_count > 0 &&
                         (std::cmp_greater(list.value_count, inner.rows()) || inner.width(0) == 1));
    if (!is_row) {
        if (list.non_row) {
            list.note(Error{Message("literal.not_a_row"), *list.non_row});
        }
        list.note(list.first_value);
        list.rows.fault = list.rows.fault ? list.rows.fault : list.row.fault;
        list.rows.table.name = list.name;
        return std::move(list.rows);
    }
    if (inner.rows() > 0) {
        list.note(Error{about("literal.unexpected", {&list.rows.bracket, 1}), inner.place(0)});
    }
    list.row.bracket = list.bracket;
    list.row.table.name = list.name;
    list.row.table.separator = by_list;
    list.row.table.add_row(list.values, list.place);
    return std::move(list.row);
}

Result<void> ListParser::add_member(Open& object, Literal member) {
    const std::string& key = member.table.name;
    auto& attributes = object.row.table.attributes;
    if (key == "solution" || key == "path") {
        return {};
    }
    if (member.kind == Literal::Kind::row || key == "exits") {
        if (attributes.size() < most_members) {
            attributes[key] = flattened(member.table);
        }
        return {};
    }
    object.members.push_back(std::move(member));
    // So many tables are a collection, which need not be held whole.
    object.is_collection = object.is_collection || object.members.size() == most_members;
    return object.is_collection ? hand_over_members(object) : Result<void>();
}

Result<void> ListParser::hand_over_members(Open& object) {
    std::vector<Literal> tables = std::exchange(object.members, {});
    auto grid = std::find_if(tables.begin(), tables.end(), [this](const Literal& each) {
        return each.table.name == dialect_.grid_key;
    });
    const bool keyed = grid != tables.end();
    // Without the game's own key, several tables are a collection of named puzzles.
    if (object.is_collection || (!keyed && tables.size() != 1)) {
        Result<void> taken;
        for (auto table = tables.begin(); taken && table != tables.end(); ++table) {
            taken = hand_over(std::move(*table), false);
        }
        return taken;
    }
    grid = keyed ? grid : tables.begin();
    auto& attributes = object.row.table.attributes;
    if (const auto name = attributes.find("name"); name != attributes.end()) {
        grid->table.name = name->second.values.front();
    } else if (keyed) {
        grid->table.name = object.name;
    }
    grid->table.attributes = std::move(attributes);
    return hand_over(std::move(*grid), keyed);
}

Result<void> ListParser::hand_over(Literal table, bool keyed) {
    return sink_(std::move(table), keyed) ? Result<void>() : fail(Message());
}

}  // namespace marelle
