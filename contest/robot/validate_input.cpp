// Input validator for the robot: exits 42 if standard input is the line `ROW COL ROUND`, and 43 if not.
// ROW and COL, from 1, are the special cell. ROUND, from 0 to 9, only tells repeats of a cell apart.
#include <iostream>
#include <iterator>
#include <string>

// The board, row after row, with `#` on each cell that the robot cannot reach. gridwalk sets these for a variant.
const std::string board = "....@....";
constexpr int width = 3;

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    for (std::string::size_type index = 0; index < board.size(); ++index) {
        const std::string cell = std::to_string(index / width + 1) + ' ' + std::to_string(index % width + 1) + ' ';
        for (char round = '0'; round <= '9' && board[index] != '#'; ++round) {
            if (text == cell + round + '\n') return 42;
        }
    }
    std::cerr << "expected one line: ROW COL ROUND\n";
    return 43;
}
