#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/marking/class_steps.hpp"
#include "marking/classroom/edits.hpp"
#include "marking/exercises/load.hpp"
#include "marking/term/outputs.hpp"
#include "marking/term/progress.hpp"
#include "protocol/workshop/workshop.hpp"
#include "screen/layout.hpp"
#include "system/collect.hpp"

namespace marelle::cli {
namespace {

using marking::Standing;
using marking::Term;
using marking::TermCell;
using marking::TermColumn;

/// The exercises that a class may be marked with, each with its class.
class Shelf {
public:
    struct Item {
        marking::Exercise exercise;
        /// What the teacher typed for it.
        std::string operand;
        marking::Classroom room;
    };

    Result<void> add(const marking::Exercise& exercise, const std::string& operand) {
        if (exercise.is_pupils_copy) {
            return fail(Message("class.pupils_copy"));
        }
        const auto [at, is_new] =
            items_.try_emplace(id_in_work_files(exercise), Item{exercise, operand});
        if (!is_new) {
            return fail(Message("term.twice").with("other", at->second.operand));
        }
        at->second.room = make_classroom(at->second.exercise);
        return {};
    }

    Item* find(const std::string& id) {
        const auto add_it = [&](const marking::Exercise& exercise) { return add(exercise, id); };
        const bool is_there =
            items_.contains(id) ||
            marking::built_in_exercise(id, protocol::game_services()).and_then(add_it);
        return is_there ? &items_.at(id) : nullptr;
    }

    /// The id of the exercise that was given as `operand`, or else `operand` itself.
    std::string id_of(std::string_view operand) const {
        const auto found = std::find_if(items_.begin(), items_.end(), [operand](const auto& each) {
            return each.second.operand == operand;
        });
        return found == items_.end() ? std::string(operand) : found->first;
    }

private:
    std::map<std::string, Item> items_;
};

struct Harvest {
    std::vector<marking::Portfolio> portfolios;
    std::vector<Error> warnings;
    std::vector<Error> faults;
};

/// A path with no work file may be a teacher's own exercise.
Result<void> read_operand(const std::string& path, Shelf& shelf, Harvest& harvest) {
    return marking::read_entries(path).and_then(
        [&](std::vector<marking::Entry> entries) -> Result<void> {
            const bool has_work =
                std::any_of(entries.begin(), entries.end(), marking::is_work_file);
            if (!has_work && holds_exercise(entries)) {
                return marking::read_exercise(path, protocol::game_services())
                    .and_then([&](const marking::Exercise& exercise) {
                        return shelf.add(exercise, path);
                    });
            }
            if (!has_work) {
                return fail(Message("term.nothing"));
            }
            for (marking::Portfolio& each : take_work_files("", entries).portfolios) {
                harvest.portfolios.push_back(std::move(each));
            }
            for (const Error& problem : leftovers_of(entries)) {
                (problem.message.is("term.left_out") ? harvest.warnings : harvest.faults)
                    .push_back(problem);
            }
            return {};
        });
}

/// `weights` is such as `one=2,other`, where a name alone has 1.
Result<void> weigh(Term& term, const Shelf& shelf, const std::string& weights) {
    for (const std::string_view item :
         weights.empty() ? std::vector<std::string_view>() : split(weights, ',')) {
        const std::size_t sign = std::min(item.rfind('='), item.size());
        const std::string_view weight = sign < item.size() ? item.substr(sign + 1) : "1";
        if (const auto set = set_weight(term, shelf.id_of(trim(item.substr(0, sign))), weight);
            !set) {
            return fail(in_file("--weights", set.error()));
        }
    }
    return {};
}

Result<void> mark_columns(Term& term, Shelf& shelf, const Arguments& arguments, Harvest& harvest,
                          Terminal& terminal) {
    const double share = 1 / static_cast<double>(std::max<std::size_t>(term.columns.size(), 1));
    double done = 0;
    for (const TermColumn& column : term.columns) {
        const Progress progress = [&](double part) {
            return terminal.show_progress(done + part * share);
        };
        if (Shelf::Item* item = shelf.find(column.id); item == nullptr) {
            harvest.warnings.push_back({Message("term.missing").with("name", column.id)});
        } else {
            Result<void> marked = bench_for(item->exercise, item->operand, arguments)
                                      .and_then([&](const Bench& bench) {
                                          return mark_rows(bench, item->room, progress);
                                      });
            if (!marked) {
                return marked;
            }
        }
        done += share;
    }
    update(term);
    return {};
}

std::string standing_sign(Standing standing, const Terminal& terminal) {
    constexpr std::array signs{"-", " ", "…", "✗", "✓", "?"};
    static_assert(signs.size() == static_cast<std::size_t>(Standing::unjudged) + 1);
    const Ink ink = standing == Standing::stuck ? Ink::bad : Ink::faint;
    return terminal.paint(signs.at(static_cast<std::size_t>(standing)),
                          standing == Standing::done ? Ink::good : ink);
}

constexpr int standing_width = 3;

std::string pupil_progress_text(const Term& term, std::size_t rank, int name_width,
                                const Terminal& terminal) {
    const marking::Row& pupil = term.roll->rows[rank];
    std::string text = pad_right(printable(pupil.name), name_width);
    std::string obstacles;
    for (std::size_t index = 0; index < term.columns.size(); ++index) {
        const TermCell cell = cell_of(term, term.columns[index], rank);
        text += repeated(" ", standing_width - 1) + standing_sign(cell.standing, terminal);
        if (cell.standing == Standing::stuck) {
            obstacles += "  " + std::to_string(index + 1) + ": " + terminal.text(cell.obstacle);
        }
    }
    if (const marking::Mark mark = term.roll->mark(pupil); mark.points) {
        text += pad_left(terminal.text(marking::points_message(*mark.points)), 8) +
                (mark.is_provisional ? '*' : ' ');
    }
    text += pupil.work ? obstacles : "  " + terminal.text(Message("marking.status.absent"));
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
}

std::string progress_text(const Term& term, const Terminal& terminal) {
    int name_width = 0;
    bool has_star = false;
    for (const marking::Row& pupil : term.roll->rows) {
        name_width = std::max(name_width, screen::width_of(printable(pupil.name)));
        has_star |= term.roll->mark(pupil).points && term.roll->mark(pupil).is_provisional;
    }
    std::string text = repeated(" ", name_width);
    std::string key;
    for (std::size_t index = 0; index < term.columns.size(); ++index) {
        const TermColumn& column = term.columns[index];
        const std::string number = pad_left(std::to_string(index + 1), standing_width);
        text += number;
        key += number + "  " +
               terminal.text(Message("term.key")
                                 .with("name", column.id)
                                 .with("done", count_standing(term, column, Standing::done))
                                 .with("stuck", count_standing(term, column, Standing::stuck))) +
               '\n';
    }
    text += '\n';
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        text += pupil_progress_text(term, rank, name_width, terminal);
    }
    text += '\n' + key + '\n';
    for (const Standing standing :
         {Standing::done, Standing::begun, Standing::stuck, Standing::none, Standing::unjudged}) {
        text += standing_sign(standing, terminal) + ' ' + terminal.text(label_of(standing)) +
                (standing == Standing::unjudged ? "\n" : "  ");
    }
    std::vector<Message> sentences = advice_on(term);
    if (has_star) {
        sentences.emplace_back(SentenceKey("class.provisional"));
    }
    for (const Message& sentence : sentences) {
        text += wrap(terminal.text(sentence), text_width) + '\n';
    }
    return text;
}

Exit show_progress_table(const Term& term, Terminal& terminal) {
    Exit exit = term.columns.empty() ? Exit::no : Exit::done;
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        if (terminal.json()) {
            terminal.write(json_line(progress_json(term, rank, terminal.language())) + '\n');
        }
        for (const TermColumn& column : term.columns) {
            exit = cell_of(term, column, rank).standing == Standing::done ? exit : Exit::no;
        }
    }
    if (!terminal.json()) {
        terminal.write(progress_text(term, terminal));
    }
    terminal.flush();
    return exit;
}

Exit hand_term_back(const Term& term, const Arguments& arguments, Harvest& harvest,
                    Terminal& terminal) {
    const Language language = terminal.language();
    const TableWriter table = [&](marking::CsvStyle style) {
        return to_csv(term, language, style);
    };
    // A closed pipe ends the program, so nothing goes into one before the files are written.
    for (Error& fault :
         hand_back(*term.roll, table, articles_of(term), arguments, language, harvest.warnings)) {
        harvest.faults.push_back(std::move(fault));
    }
    return show_progress_table(term, terminal);
}

Result<Exit> follow_class(const sheets::ClassList& list, const Arguments& arguments,
                          Harvest& harvest, Terminal& terminal) {
    Shelf shelf;
    marking::Classroom roll{&marking::any_exercise()};
    Term term{&roll, [&shelf](const std::string& id) {
                  Shelf::Item* item = shelf.find(id);
                  return item != nullptr ? &item->room : nullptr;
              }};
    if (const auto set = set_worth(roll, "", arguments.text("out-of").value_or("20")); !set) {
        return fail(in_file("--out-of", set.error()));
    }
    for (const std::string& path : arguments.operands) {
        if (const Result<void> read = read_operand(path, shelf, harvest); !read) {
            harvest.faults.push_back(in_file(path, read.error()));
        }
    }
    if (harvest.portfolios.empty()) {
        return harvest.faults.empty() ? Result<Exit>(fail(Message("term.nothing")))
                                      : Exit::bad_input;
    }
    receive(term, std::move(harvest.portfolios));
    apply_class_list(roll, list.names, harvest.warnings);
    update(term);
    return weigh(term, shelf, arguments.text("weights").value_or(""))
        .and_then([&] { return mark_columns(term, shelf, arguments, harvest, terminal); })
        .map([&] { return hand_term_back(term, arguments, harvest, terminal); });
}

Result<Exit> run_class_progress(Arguments& arguments, Terminal& terminal) {
    Harvest harvest;
    const Result<Exit> exit = check_csv_path(arguments, marking::is_table_of_progress)
                                  .and_then([&] { return class_list_of(arguments, terminal); })
                                  .and_then([&](const sheets::ClassList& list) {
                                      return follow_class(list, arguments, harvest, terminal);
                                  });
    for (const Error& warning : harvest.warnings) {
        terminal.warn(warning);
    }
    for (const Error& fault : harvest.faults) {
        terminal.complain(fault);
    }
    return exit.map(
        [&harvest](Exit each) { return harvest.faults.empty() ? each : Exit::bad_input; });
}

}  // namespace

Command class_progress_command() {
    return {"class progress",
            "command.class.progress",
            "PATH…",
            {{"names", "LIST", "mark.option.names"},
             {"weights", "LIST", "term.option.weights"},
             {"out-of", "N", "term.option.out-of"},
             {"feedback", "DIR", "option.feedback"},
             {"csv", "OUT.csv", "option.csv"},
             {"commas", "", "option.commas"},
             {"no-sandbox", "", "option.no-sandbox"}},
            "marelle class progress term/ --csv term.csv",
            run_class_progress};
}

}  // namespace marelle::cli
