/* Robot: walk round the ring, and end in the centre. On `found`, step off, wait, and step back last. */
#include <stdio.h>
#include <string.h>

int main(void) {
    const char *names[] = {"north", "east", "south", "west"};
    const int ring[10] = {0, 1, 2, 2, 3, 3, 0, 0, 1, 2};
    int found = -1;
    char reply[300];
    for (int action = 0; action < 10; action++) {
        if (found < 0) printf("move %s\n", names[ring[action]]);
        else if (action == found + 1) printf("move %s\n", names[(ring[found] + 2) % 4]);
        else if (action < 9) printf("echo wait\n");
        else printf("move %s\n", names[ring[found]]);
        fflush(stdout);
        if (!fgets(reply, sizeof reply, stdin)) break;
        if (found < 0 && strcmp(reply, "found\n") == 0) found = action;
    }
    return 0;
}
