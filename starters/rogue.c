#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 150 };

/* Each row has room for a line end and the closing zero. */
static char rows[MAX_SIDE][MAX_SIDE + 3];

int main(void) {
    int height = 0;
    while (height < MAX_SIDE && fgets(rows[height], sizeof rows[height], stdin)) {
        rows[height][strcspn(rows[height], "\r\n")] = '\0';
        height++;
    }
    int width = (int)strlen(rows[0]);

    /* This counts every piece. Count only those that the rogue can take. */
    int pieces = 0;
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            if (rows[row][col] == '$') pieces++;
        }
    }
    printf("%d\n", pieces);
    return 0;
}
