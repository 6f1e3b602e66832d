#include "games/cheese/terminal/board.hpp"
#include "games/cheese/terminal/plug.hpp"

namespace marelle::cheese {

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    return cheese_board(puzzle_of(call.arguments.front()), fault.right_trail, false, terminal);
}

}  // namespace marelle::cheese
