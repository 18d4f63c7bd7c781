#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 150 };

/* Each row has room for a line end and the closing zero. */
static char maze[MAX_SIDE][MAX_SIDE + 3];

int main(void) {
    int height = 0;
    while (height < MAX_SIDE && fgets(maze[height], sizeof maze[height], stdin)) {
        maze[height][strcspn(maze[height], "\r\n")] = '\0';
        height++;
    }

    /* This prints the maze as it came. Draw the snake in first. */
    for (int row = 0; row < height; row++) {
        puts(maze[row]);
    }
    return 0;
}
