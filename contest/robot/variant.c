/* Robot on any board: follow one walk, and on `found` step off, wait, and step back last. */
#include <stdio.h>
#include <string.h>

/* A digit for each action: a move, in quarter turns clockwise from north, or 4 to wait. gridwalk sets it. */
static const char *const walk = "0122330012";

int main(void) {
    const char *commands[] = {"move north", "move east", "move south", "move west", "echo wait"};
    int found = -1;
    char reply[300];
    for (int action = 0; walk[action]; action++) {
        int way = walk[found < 0 ? action : found] - '0';
        if (found >= 0 && walk[action + 1]) way = action == found + 1 ? (way + 2) % 4 : 4;
        puts(commands[way]);
        fflush(stdout);
        if (!fgets(reply, sizeof reply, stdin)) break;
        if (found < 0 && strcmp(reply, "found\n") == 0) found = action;
    }
    return 0;
}
