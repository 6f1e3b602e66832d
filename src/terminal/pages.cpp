#include "terminal/pages.hpp"

#include <thread>

#include "base/text.hpp"
#include "terminal/typed_words.hpp"

namespace marelle {

std::string printed(const std::vector<screen::Line>& lines, const Terminal& terminal) {
    std::string text;
    for (const screen::Line& line : lines) {
        for (auto span = line.begin(); span != line.end();) {
            const screen::Style style = span->style;
            std::string run;
            for (; span != line.end() && span->style == style; ++span) {
                run += span->text;
            }
            text += terminal.paint(terminal.paint(run, style.ink),
                                   style.reversed ? Ink::lit : Ink::plain);
        }
        text += '\n';
    }
    return text;
}

std::string printed(const screen::Board& board, const Terminal& terminal) {
    return printed(board.canvas.lines(), terminal);
}

void print_scene(const screen::Scene& scene, Terminal& terminal) {
    terminal.write(printed(scene.board, terminal));
    if (!scene.counters.empty()) {
        terminal.say(Message("verbatim").with("text", scene.counters, "screen.between"));
    }
    for (const std::vector<screen::Note>& notes : {terminal.take_news(), scene.notes}) {
        for (const screen::Note& note : notes) {
            terminal.say(note.text, note.ink);
        }
    }
}

std::optional<std::string> ask_line(const Message& question, Terminal& terminal) {
    const std::optional<std::string> line = terminal.ask(terminal.text(question) + " ");
    if (!line || is_leaving_word(trim(*line)) || trim(*line) == "q") {
        return std::nullopt;
    }
    return std::string(trim(*line));
}

std::optional<std::string> ask_on_page(const screen::Draw& draw, const Message& question,
                                       Terminal& terminal) {
    screen::FullScreen* const full_screen = terminal.full_screen();
    return full_screen != nullptr ? full_screen->ask(draw, question) : ask_line(question, terminal);
}

screen::Event run_page(const screen::Draw& draw, Terminal& terminal,
                       std::optional<screen::Milliseconds> wait) {
    using screen::Event;
    if (screen::FullScreen* const full_screen = terminal.full_screen()) {
        const screen::Action action = full_screen->next(draw, wait);
        if (action.run) {
            action.run();
        }
        return action.event;
    }
    if (Terminal::interrupted()) {
        return Event::leave;
    }
    const screen::Page page = draw(terminal.look());
    terminal.write("\n");
    terminal.say(page.title, Ink::strong);
    print_scene(page.scene, terminal);
    if (wait) {
        terminal.flush();
        std::this_thread::sleep_for(*wait);
        return Event::tick;
    }
    if (!page.question) {
        return Event::end;
    }
    const std::optional<std::string> typed = ask_line(page.question->text, terminal);
    if (typed) {
        page.question->answer(*typed);
    }
    return typed ? Event::key : Event::leave;
}

}  // namespace marelle
