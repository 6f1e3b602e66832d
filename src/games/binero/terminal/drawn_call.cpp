#include <algorithm>

#include "games/binero/terminal/plug.hpp"
#include "screen/layout.hpp"

namespace marelle::binero {

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    const marking::Value& grid = call.arguments.front();
    // Rows and columns bear the indexes of the pupil's code.
    return numbered_grid(marking::size_of(grid), 0, [&](Position cell) {
        const std::string& digit = cell_of(grid, cell).text;
        const std::string shown = digit.empty() ? "." : digit;
        const bool is_marked =
            std::find(fault.cells.begin(), fault.cells.end(), cell) != fault.cells.end();
        return is_marked ? terminal.paint('[' + shown + ']', Ink::bad) : ' ' + shown + ' ';
    });
}

}  // namespace marelle::binero
