// Input validator for the rogue: exits 42 if standard input is a dungeon as the statement promises, and 43 if not.
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr std::size_t longest_side = 150;

void require(bool holds, const char* promise) {
    if (!holds) {
        std::cerr << "broken promise: " << promise << '\n';
        std::exit(43);
    }
}

bool is_monster(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '*' || sign == '&';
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

    int starts = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; col < rows[row].size(); ++col) {
            const char sign = rows[row][col];
            require(is_monster(sign) || std::string(".#$@").find(sign) != std::string::npos, "every sign is known");
            if (sign != '@') continue;
            ++starts;
            for (std::size_t r = row == 0 ? 0 : row - 1; r <= row + 1 && r < rows.size(); ++r) {
                for (std::size_t c = col == 0 ? 0 : col - 1; c <= col + 1 && c < rows[r].size(); ++c) {
                    require(!is_monster(rows[r][c]), "no monster is next to the start");
                }
            }
        }
    }
    require(starts == 1, "there is one start");
    return 42;
}
