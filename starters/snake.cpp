#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> maze;
    for (std::string line; std::getline(std::cin, line);) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        maze.push_back(line);
    }

    // This prints the maze as it came. Draw the snake in first.
    for (const std::string &row : maze) {
        std::cout << row << '\n';
    }
}
