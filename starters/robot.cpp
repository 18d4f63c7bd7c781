#include <iostream>
#include <string>

const int COMMANDS = 10;

// Gives a command, and returns the reply.
std::string say(const std::string &command) {
    std::cout << command << std::endl; // endl flushes
    std::string reply;
    std::getline(std::cin, reply);
    if (!reply.empty() && reply.back() == '\r') reply.pop_back();
    return reply;
}

int main() {
    // This only waits. Find the special cell, and step onto it last.
    for (int turn = 0; turn < COMMANDS; turn++) {
        say("echo hello");
    }
}
