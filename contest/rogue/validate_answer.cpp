// Answer validator for the rogue: exits 42 if standard input is one line with a count of pieces, and 43 if not.
#include <iostream>
#include <iterator>
#include <string>

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const std::string::size_type digits = text.find_first_not_of("0123456789");
    const bool valid = digits >= 1 && digits <= 5 && text.substr(digits) == "\n" && (digits == 1 || text[0] != '0');
    if (!valid) std::cerr << "expected one line with a whole number\n";
    return valid ? 42 : 43;
}
