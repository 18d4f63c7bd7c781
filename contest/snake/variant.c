/* Snake, for any hand and heading: try the hand's side, ahead and the other side until none is free. */
#include <stdio.h>
#include <string.h>

#define LONGEST 32768

/* In quarter turns clockwise: the heading from north, and the hand's side from the heading. gridwalk sets these. */
static const int heading = 1;
static const int hand = 3;

static char text[LONGEST + 1];

int main(void) {
    int length = (int)fread(text, 1, LONGEST, stdin);
    const char *start = strchr(text, 'o');
    if (!start) return 1;
    int line = (int)strcspn(text, "\n") + 1, head = (int)(start - text), facing = heading;
    const int steps[4] = {-line, 1, line, -1};
    for (int turn = -1; turn <= 1; turn++) {
        int way = (facing - turn * hand + 4) % 4, next = head + steps[way];
        if (next < 0 || next >= length || text[next] != ' ') continue;
        text[head] = "^>v<"[way];
        head = next, facing = way;
        turn = -2;
    }
    text[head] = 'o';
    fputs(text, stdout);
    return 0;
}
