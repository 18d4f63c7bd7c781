// Input validator for the robot: exits 42 if standard input is the line `ROW COL ROUND`, and 43 if not.
// ROW and COL, from 1 to 3, are the special cell. ROUND, from 0 to 9, only tells repeats of a cell apart.
#include <iostream>
#include <iterator>
#include <string>

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const std::string lowest = "1 1 0\n", highest = "3 3 9\n";
    bool valid = text.size() == lowest.size();
    for (std::string::size_type at = 0; valid && at < text.size(); ++at) {
        valid = lowest[at] <= text[at] && text[at] <= highest[at];
    }
    if (!valid) std::cerr << "expected one line: ROW COL ROUND\n";
    return valid ? 42 : 43;
}
