// Interactor for the robot. Usage: interactor INPUT ANSWER FEEDBACK_DIR, with the player on standard input and output.
// Exits 42 if the last command moves the robot onto the special cell and nothing follows it, and 43 if not.
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <map>
#include <string>
#include <utility>

namespace {

using Cell = std::pair<int, int>;

// The board, row after row, and the number of commands. gridwalk sets these for a variant.
const std::string board = "....@....";
constexpr int width = 3;
constexpr int actions = 10;

constexpr std::string::size_type longest_phrase = 256;

// Reads a line without its LF or CRLF. Says whether there was one; the last needs no line end.
bool read_line(std::string& line) {
    constexpr std::string::size_type longest_kept = 1 << 23;
    line.clear();
    int byte = std::getchar();
    if (byte == EOF) return false;
    for (; byte != EOF && byte != '\n' && line.size() < longest_kept; byte = std::getchar()) line += static_cast<char>(byte);
    if (!line.empty() && line.back() == '\r') line.pop_back();
    return true;
}

bool is_echo(const std::string& line) {
    const auto is_printable = [](char sign) { return sign >= ' ' && sign <= '~'; };
    return line == "echo" || (line.compare(0, 5, "echo ") == 0 && line.size() <= 5 + longest_phrase &&
                              std::all_of(line.begin(), line.end(), is_printable));
}

bool is_floor(Cell cell) {
    if (cell.first < 1 || cell.second < 1 || cell.second > width) return false;
    const std::string::size_type index = (cell.first - 1) * width + cell.second - 1;
    return index < board.size() && board[index] != '#';
}

// Plays one game, and returns why it is lost, or an empty string.
std::string play(Cell special) {
    const std::map<std::string, Cell> moves = {
        {"move north", {-1, 0}}, {"move east", {0, 1}}, {"move south", {1, 0}}, {"move west", {0, -1}}};
    const int start = static_cast<int>(board.find('@'));
    Cell robot{start / width + 1, start % width + 1};
    bool won = false;
    std::string line;
    for (int action = 1; action <= actions; ++action) {
        if (!read_line(line)) return "the player stopped after " + std::to_string(action - 1) + " commands";
        std::string reply = "bump";
        const auto move = moves.find(line.substr(0, line.find_last_not_of(' ') + 1));
        if (is_echo(line)) {
            reply = line.size() > 5 ? line.substr(5) : "";
        } else if (move == moves.end()) {
            return "action " + std::to_string(action) + " is not a command";
        } else {
            const Cell next{robot.first + move->second.first, robot.second + move->second.second};
            if (is_floor(next)) {
                robot = next;
                won = robot == special && action == actions;
                reply = won ? "win" : robot == special ? "found" : "moved";
            }
        }
        // The player need not read a reply, so a failed write is no fault.
        std::printf("%s\n", reply.c_str());
        std::fflush(stdout);
    }
    if (!won) return "the last action was not a move onto the special cell";
    // A player that reads to the end of its input must get there.
    std::fclose(stdout);
    return std::getchar() == EOF ? "" : "the player went on after the last command";
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    Cell special;
    if (argc < 4 || !(std::ifstream(argv[1]) >> special.first >> special.second)) return 1;
    const std::string lost = play(special);
    if (lost.empty()) return 42;
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt")
        << lost << " (special cell " << special.first << ',' << special.second << ")\n";
    return 43;
}
