#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> rows;
    for (std::string line; std::getline(std::cin, line);) {
        if (!line.empty() && line.back() == '\r') line.pop_back();
        rows.push_back(line);
    }

    // This counts every piece. Count only those that the rogue can take.
    int pieces = 0;
    for (const std::string &row : rows) {
        for (char sign : row) {
            if (sign == '$') pieces++;
        }
    }
    std::cout << pieces << '\n';
}
