// Input validator for the rogue: exits 42 if standard input is a dungeon as the statement promises, and 43 if not.
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr std::size_t longest_side = 150;
// How monsters watch. gridwalk sets these for a variant.
constexpr int sight = 1;
constexpr bool diamond = false;
constexpr bool walls_hide = false;

void require(bool holds, const char* promise) {
    if (!holds) {
        std::cerr << "broken promise: " << promise << '\n';
        std::exit(43);
    }
}

bool is_monster(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '*' || sign == '&';
}

bool watches(const std::vector<std::string>& rows, int row, int col, int to_row, int to_col) {
    const int down = std::abs(to_row - row), right = std::abs(to_col - col);
    if (diamond ? down + right > sight : down > sight || right > sight) return false;
    for (int r = 0; walls_hide && r <= down; ++r) {
        for (int c = 0; c <= right; ++c) {
            const bool is_on_line = 2 * std::abs(r * right - c * down) < down + right;
            if (is_on_line && rows[to_row < row ? row - r : row + r][to_col < col ? col - c : col + c] == '#') return false;
        }
    }
    return true;
}

}  // namespace

int main() {
    std::vector<std::string> rows;
    for (std::string row; std::getline(std::cin, row);) {
        require(!std::cin.eof(), "every row ends with a line end");
        rows.push_back(row);
        require(row.size() == rows[0].size(), "the rows have one length");
        require(!row.empty() && row.size() <= longest_side && rows.size() <= longest_side, "sides are 1 to 150");
    }
    require(!rows.empty() && rows.size() * rows[0].size() >= 2, "there are at least two cells");

    std::vector<std::pair<int, int>> starts, monsters;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; col < rows[row].size(); ++col) {
            const char sign = rows[row][col];
            require(is_monster(sign) || std::string(".#$@").find(sign) != std::string::npos, "every sign is known");
            if (sign == '@' || is_monster(sign)) (sign == '@' ? starts : monsters).emplace_back(row, col);
        }
    }
    require(starts.size() == 1, "there is one start");
    for (const auto& monster : monsters) {
        require(!watches(rows, monster.first, monster.second, starts[0].first, starts[0].second), "no monster watches the start");
    }
    return 42;
}
