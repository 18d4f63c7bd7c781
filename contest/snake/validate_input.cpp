// Input validator for the snake: exits 42 if standard input is a maze as the statement promises, and 43 if not.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

namespace {

// The ways from the start, as quarter turns clockwise from north. gridwalk sets these for a variant.
constexpr int side = 0;
constexpr int ahead = 1;

// The first promise that the maze breaks, or an empty string.
std::string broken_promise(const std::vector<std::string>& maze) {
    const std::size_t height = maze.size(), width = maze.empty() ? 0 : maze[0].size();
    if (height < 3 || height > 150 || width < 3 || width > 150) return "sides are 3 to 150";
    for (const std::string& line : maze) {
        if (line.size() != width) return "the rows have one length";
        if (line.find_first_not_of("# o") != std::string::npos) return "every sign is known";
        if (line.front() != '#' || line.back() != '#') return "the outer wall is drawn";
    }
    if (maze.front() != std::string(width, '#') || maze.back() != maze.front()) return "the outer wall is drawn";

    int starts = 0;
    for (std::size_t row = 1; row + 1 < height; ++row) {
        for (std::size_t col = 1; col + 1 < width; ++col) {
            if (maze[row][col] != 'o') continue;
            ++starts;
            const char around[] = {maze[row - 1][col], maze[row][col + 1], maze[row + 1][col], maze[row][col - 1]};
            if (around[side] != '#') return "there is a wall on the hand's side of the start";
            if (around[ahead] != ' ' && around[(side + 2) % 4] != ' ') return "there is floor ahead or on the other side";
        }
    }
    return starts == 1 ? "" : "there is one start";
}

}  // namespace

int main() {
    std::vector<std::string> maze;
    bool ended = true;
    for (std::string line; std::getline(std::cin, line); maze.push_back(line)) ended = !std::cin.eof();
    const std::string broken = ended ? broken_promise(maze) : "every row ends with a line end";
    if (broken.empty()) return 42;
    std::cerr << "broken promise: " << broken << '\n';
    return 43;
}
