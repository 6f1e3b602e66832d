#include "games/maze/terminal/plug.hpp"
#include "games/maze/terminal/screen/replay.hpp"

namespace marelle::maze {

screen::Bindings keys_of(const Session<Game>& session) {
    if (session.is_over()) {
        // One step too many to the left must not close the result.
        return {{"maze.keys.replay", "e enter"},
                {screen::scrolling, "left up down right z q s d", 0}};
    }
    screen::Bindings keys{{"maze.keys.walk", screen::walking_keys, 4}, {"maze.keys.chalk", "c"}};
    if (session.puzzle().mode == Mode::exit) {
        keys.push_back({"maze.keys.again", "space"});
    }
    return keys;
}

void obey_key(Sitting<Game>& sitting, const screen::Action& action, screen::Stage& stage) {
    const View& seen = sitting.session.state().seen;
    if (action.name == "maze.keys.walk") {
        sitting.play(direction_of(action.key, seen.position));
    } else if (action.name == "maze.keys.chalk") {
        sitting.play("chalk");
    } else if (action.name == "maze.keys.again") {
        sitting.play("again");
    } else if (action.name == "maze.keys.replay") {
        show_replays(sitting.session.puzzle(), seen.steps, stage);
    }
}

}  // namespace marelle::maze
