#include "marking/term/saved_term.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/term/twins.hpp"

namespace marelle::marking {
namespace {

constexpr std::string_view term_format = "marelle-term";
constexpr int term_version = 1;

Json saved_entry(const Entry& file) {
    return {{"path", file.path}, {"base64", to_base64(file.bytes)}, {"checksum", file.checksum}};
}

Json saved_portfolio(const std::pair<const int, Portfolio>& held) {
    Json json{{"serial", held.first}, {"key", held.second.key}};
    json["works"] = list_of(held.second.works, [](const auto& each) {
        const ExerciseWork& work = each.second;
        return Json{{"id", each.first},
                    {"saved", work.saved},
                    {"hints", work.hints},
                    {"model", work.has_seen_model},
                    {"code", list_of(work.code, saved_entry)},
                    {"beside", list_of(work.beside, saved_entry)}};
    });
    return json;
}

Json saved_column(const TermColumn& column) {
    Json json{{"id", column.id}, {"weight", column.weight}};
    json["marking"] = column.room != nullptr ? Json(save_marking(*column.room)) : Json();
    json["stamps"] = list_of(column.stamps, [](const auto& each) {
        return Json{{"row", each.first}, {"stamp", each.second}};
    });
    return json;
}

class TermReader {
public:
    TermReader(Term& term, const Json& json) : term_(term), fields_(json) {}

    Result<void> read() {
        if (fields_.text("format") != term_format) {
            return fail(Message("class.saved.damaged"));
        }
        if (fields_.integer("version", 1, most_numbers) > term_version) {
            return fail(Message("class.saved.newer"));
        }
        Result<Classroom> roll = open_marking(any_exercise(), fields_.text("roll"));
        if (!roll) {
            return fail(roll.error());
        }
        for (const std::string& at : items("portfolios")) {
            Portfolio& portfolio =
                portfolios_[fields_.integer(at + "serial", 0, roll->counter - 1)];
            portfolio.key = fields_.text(at + "key");
            for (const std::string& item : items(at + "works")) {
                portfolio.works[fields_.text(item + "id")] = work(item);
            }
        }
        for (const std::string& at : items("columns")) {
            if (Result<void> read = read_column(at); !read) {
                return read;
            }
        }
        if (!fields_.first_wrong().empty()) {
            return fail(Message("class.saved.field").with("field", fields_.first_wrong()));
        }
        commit(std::move(*roll));
        return {};
    }

private:
    static constexpr int most_numbers = 1 << 30;

    std::vector<std::string> items(const std::string& path) {
        std::vector<std::string> paths(fields_.length(path));
        for (std::size_t rank = 0; rank < paths.size(); ++rank) {
            paths[rank] = path + '/' + std::to_string(rank) + '/';
        }
        return paths;
    }

    std::vector<Entry> entries(const std::string& path) {
        std::vector<Entry> files;
        for (const std::string& at : items(path)) {
            const std::optional<std::string> bytes = from_base64(fields_.text(at + "base64"));
            if (!bytes) {
                fields_.blame(at + "base64");
            }
            files.push_back({.path = inner_path(fields_.text(at + "path")),
                             .bytes = bytes.value_or(""),
                             .checksum = fields_.text(at + "checksum")});
        }
        return files;
    }

    ExerciseWork work(const std::string& at) {
        ExerciseWork read{entries(at + "code"), entries(at + "beside"),
                          fields_.number(at + "saved", 0, std::int64_t{1} << 52),
                          fields_.integer(at + "hints", 0, most_numbers),
                          fields_.flag(at + "model")};
        read.seal();
        return read;
    }

    Result<void> read_column(const std::string& at) {
        TermColumn column{fields_.text(at + "id"), fields_.integer(at + "weight", 0, most_points)};
        for (const std::string& item : items(at + "stamps")) {
            column.stamps[fields_.integer(item + "row", 0, most_numbers)] =
                fields_.text(item + "stamp");
        }
        if (!ids_.insert(column.id).second) {
            fields_.blame(at + "id");
        }
        columns_.push_back(column);
        if (!fields_.has(at + "marking")) {
            return {};
        }
        Classroom* place = term_.room_for(column.id);
        if (place == nullptr) {
            return fail(Message("exercise.unknown").with("name", column.id));
        }
        return open_marking(*place->exercise, fields_.text(at + "marking"))
            .map([&](Classroom room) {
                reuse_reports(room, *place);
                rooms_[place] = std::move(room);
            });
    }

    void commit(Classroom roll) {
        for (const TermColumn& column : term_.columns) {
            if (column.room != nullptr) {
                *column.room = make_classroom(*column.room->exercise);
            }
        }
        for (auto& [place, room] : rooms_) {
            *place = std::move(room);
        }
        *term_.roll = std::move(roll);
        term_.portfolios = std::move(portfolios_);
        term_.columns = std::move(columns_);
        term_.holdings.clear();
        update(term_);
    }

    Term& term_;
    JsonFields fields_;
    std::map<int, Portfolio> portfolios_;
    std::vector<TermColumn> columns_;
    std::set<std::string> ids_;
    std::map<Classroom*, Classroom> rooms_;
};

}  // namespace

std::string save_term(const Term& term) {
    return json_line({{"format", term_format},
                      {"version", term_version},
                      {"roll", save_marking(*term.roll)},
                      {"portfolios", list_of(term.portfolios, saved_portfolio)},
                      {"columns", list_of(term.columns, saved_column)}}) +
           '\n';
}

Result<void> open_term(Term& term, std::string_view text) {
    const Json json = parse_json(text, std::numeric_limits<int>::max());
    return TermReader(term, json).read();
}

}  // namespace marelle::marking
