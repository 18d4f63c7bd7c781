// Output validator for the snake. Usage: validate_output INPUT ANSWER FEEDBACK_DIR < OUTPUT
// Exits 42 if the output is the answer, perhaps with the start shown as `o` and with other white space at the ends of
// lines, and 43 if not. Any other status is a fault of the judge's files.
#include <algorithm>
#include <cstddef>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::vector<std::string> trimmed_lines(std::istream& text) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);) {
        line.erase(line.find_last_not_of(" \t\r\f") + 1);
        lines.push_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

char sign_at(const std::vector<std::string>& lines, std::size_t row, std::size_t col) {
    return row < lines.size() && col < lines[row].size() ? lines[row][col] : ' ';
}

std::string shown(char sign) {
    if (sign == ' ') return "a space or nothing";
    if (sign > ' ' && sign <= '~') return std::string("`") + sign + "`";
    return "the byte " + std::to_string(static_cast<unsigned char>(sign));
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    const std::vector<std::string> maze = trimmed_lines(input), expected = trimmed_lines(answer);
    if (maze.empty() || expected.empty()) return 1;
    const std::vector<std::string> got = trimmed_lines(std::cin);

    for (std::size_t row = 0; row < std::max(expected.size(), got.size()); ++row) {
        const std::size_t width = std::max(maze[0].size(), row < got.size() ? got[row].size() : 0);
        for (std::size_t col = 0; col < width; ++col) {
            const char right = sign_at(expected, row, col), drawn = sign_at(got, row, col);
            if (drawn == right || (drawn == 'o' && sign_at(maze, row, col) == 'o')) continue;
            std::ofstream(std::string(argv[3]) + "/judgemessage.txt")
                << "row " << row + 1 << ", column " << col + 1 << ": expected " << shown(right) << ", but got "
                << shown(drawn) << '\n';
            return 43;
        }
    }
    return 42;
}
