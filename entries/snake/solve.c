/* Snake: try left, ahead and right until none is free. */
#include <stdio.h>
#include <string.h>

#define LONGEST 32768

static char text[LONGEST + 1];

int main(void) {
    int length = (int)fread(text, 1, LONGEST, stdin);
    const char *start = strchr(text, 'o');
    if (!start) return 1;
    int line = (int)strcspn(text, "\n") + 1, head = (int)(start - text), facing = 1;
    const int steps[4] = {-line, 1, line, -1};
    for (int turn = -1; turn <= 1; turn++) {
        int way = (facing + turn + 4) % 4, next = head + steps[way];
        if (next < 0 || next >= length || text[next] != ' ') continue;
        text[head] = "^>v<"[way];
        head = next, facing = way;
        turn = -2;
    }
    text[head] = 'o';
    fputs(text, stdout);
    return 0;
}
