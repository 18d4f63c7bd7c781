#include <stdio.h>
#include <string.h>

enum { COMMANDS = 10 };

/* Gives a command, and returns the reply, which lasts until the next call. */
static const char *say(const char *command) {
    static char reply[300];
    puts(command);
    fflush(stdout);
    if (!fgets(reply, sizeof reply, stdin)) return "";
    reply[strcspn(reply, "\r\n")] = '\0';
    return reply;
}

int main(void) {
    /* This only waits. Find the special cell, and step onto it last. */
    for (int turn = 0; turn < COMMANDS; turn++) {
        say("echo hello");
    }
    return 0;
}
