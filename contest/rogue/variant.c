/* Rogue under any rules: a flood fill over the steps that the rules allow. gridwalk sets the first six constants. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int moves = 8;
/* How many of the two cells beside a diagonal step may be wall. */
static const int walls_beside = 2;
static const int sight = 1;
static const int diamond = 0;
static const int walls_hide = 0;
/* How many of a step's two ends a monster must watch to wake. */
static const int wake = 2;

/* The dungeon lies within a margin of zeros, which is wider than any sight. */
#define MARGIN 10
#define SIDE (150 + 2 * MARGIN)

static char map[SIDE][SIDE], seen[SIDE][SIDE];
static int queue[SIDE * SIDE][2];

static int watches(int row, int col, int to_row, int to_col) {
    int down = abs(to_row - row), right = abs(to_col - col);
    if (diamond ? down + right > sight : down > sight || right > sight) return 0;
    for (int r = 0; walls_hide && r <= down; r++)
        for (int c = 0; c <= right; c++)
            if (2 * abs(r * right - c * down) < down + right &&
                map[to_row < row ? row - r : row + r][to_col < col ? col - c : col + c] == '#')
                return 0;
    return 1;
}

static int may_step(int row, int col, int to_row, int to_col) {
    if (!map[to_row][to_col] || !strchr(". $", map[to_row][to_col])) return 0;
    if (to_row != row && to_col != col)
        if (moves == 4 || (map[row][to_col] == '#') + (map[to_row][col] == '#') > walls_beside) return 0;
    for (int r = row - sight - 1; r <= row + sight + 1; r++)
        for (int c = col - sight - 1; c <= col + sight + 1; c++)
            if (map[r][c] && !strchr(". #$@", map[r][c]) && watches(r, c, row, col) + watches(r, c, to_row, to_col) >= wake)
                return 0;
    return 1;
}

int main(void) {
    int count = 1, gold = 0;
    for (int row = MARGIN, col = MARGIN, sign; (sign = getchar()) != EOF;) {
        if (sign == '@') queue[0][0] = row, queue[0][1] = col;
        if (sign == '\n') row++, col = MARGIN;
        else if (row < SIDE - MARGIN && col < SIDE - MARGIN) map[row][col++] = (char)sign;
    }
    for (int next = 0; next < count; next++) {
        int row = queue[next][0], col = queue[next][1];
        gold += map[row][col] == '$';
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                if (!seen[r][c] && may_step(row, col, r, c)) {
                    seen[r][c] = 1;
                    queue[count][0] = r, queue[count++][1] = c;
                }
    }
    printf("%d\n", gold);
    return 0;
}
