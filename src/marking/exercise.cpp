#include "marking/exercise.hpp"

#include "base/text.hpp"

namespace marelle::embedded {
std::string_view binero_en();
std::string_view binero_fr();
std::string_view binero_starter();
std::string_view binero_interface();
std::string_view maze_en();
std::string_view maze_fr();
std::string_view maze_starter();
std::string_view cheese_en();
std::string_view cheese_fr();
std::string_view cheese_starter();
}  // namespace marelle::embedded

namespace marelle::marking {
namespace {

/// A starter file holds both languages. A line with the comment `# fr: …` or `# en: …`, or a bare
/// `# fr` or `# en`, is only for that one.
std::string in_one_language(std::string_view source, Language language) {
    const std::string kept = language == Language::french ? "# fr" : "# en";
    const std::string dropped = language == Language::french ? "# en" : "# fr";
    std::string text;
    for (std::string_view line : split(trim(source), '\n')) {
        if (line.ends_with(dropped) || line.find(dropped + ':') != std::string_view::npos) {
            continue;
        }
        if (line.ends_with("  " + kept)) {
            line.remove_suffix(kept.size() + 2);
        }
        text += replace_all(std::string(line), kept + ':', "#") + '\n';
    }
    return text;
}

}  // namespace

std::optional<Exercise> exercise_named(std::string_view game) {
    if (game == "binero") {
        return Exercise{Game::binero,
                        "binero",
                        "binero",
                        {"transpose", "verifie_consecutif", "verifie_parite", "verifie_identique",
                         "grille_complete", "verifie_grille"},
                        true};
    }
    if (game == "maze") {
        return Exercise{Game::maze, "maze", "labyrinthe", {"plus_court_chemin"}};
    }
    if (game == "cheese") {
        return Exercise{Game::cheese, "cheese", "fromage", {"score_optimal", "chemin_optimal"}};
    }
    return std::nullopt;
}

std::vector<TextFile> handout(const Exercise& exercise, Language language) {
    const auto statement = [language](std::string_view english, std::string_view french) {
        return language == Language::french ? TextFile{"enonce.md", std::string(french)}
                                            : TextFile{"statement.md", std::string(english)};
    };
    const auto starter = [&](std::string_view source) {
        return TextFile{exercise.file_name(), in_one_language(source, language)};
    };
    if (exercise.game == Game::maze) {
        return {statement(embedded::maze_en(), embedded::maze_fr()),
                starter(embedded::maze_starter())};
    }
    if (exercise.game == Game::cheese) {
        return {statement(embedded::cheese_en(), embedded::cheese_fr()),
                starter(embedded::cheese_starter())};
    }
    return {statement(embedded::binero_en(), embedded::binero_fr()),
            starter(embedded::binero_starter()),
            {"interfaceTk.py", in_one_language(embedded::binero_interface(), language)}};
}

}  // namespace marelle::marking
