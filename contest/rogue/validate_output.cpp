// Accepts the answer file's number, and after it only white space.
// Usage: validate INPUT ANSWER FEEDBACK_DIR < output. Exits with 42 for right and 43 for wrong.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

int main(int argc, char **argv) {
    std::string expected;
    if (argc < 4 || !(std::ifstream(argv[2]) >> expected)) return 1;
    std::string output((std::istreambuf_iterator<char>(std::cin)), std::istreambuf_iterator<char>());
    output.erase(output.find_last_not_of(" \t\r\n") + 1);
    if (output == expected) return 42;
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << "expected " << expected << " and nothing else\n";
    return 43;
}
