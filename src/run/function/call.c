/* Calls the C function that stands above this on each map from standard input; see README.md. Golfed code clashes with
   headers and with short names, so this has neither. The judge defines GRIDWALK_ENTRY, GRIDWALK_NAME, and
   GRIDWALK_STARS: those in the type that the function returns, or -1 for void. */
#undef main

extern int getchar(void);

typedef __INTPTR_TYPE__ gridwalk_word;

/* A copy of some characters, with room before and after it: golfed code looks a row beyond its map. */
static char *gridwalk_copy(const char *from, long length, long room) {
    char *copy = __builtin_calloc(length + 2 * room, 1);
    return __builtin_memcpy(copy + room, from, length);
}

static void gridwalk_record(const char *start) { __builtin_printf("%cgw%s", 0, start); }

static void gridwalk_value(gridwalk_word value, int stars, int height) {
    if (stars < 0 || (stars > 0 && !value)) __builtin_printf("n");
    else if (stars == 0) __builtin_printf("t%d", (int)value);
    else if (stars == 1) __builtin_printf("t%s", (char *)value);
    else for (int row = 0; row < height; row++) __builtin_printf("%s%s\1", row ? "" : "l", ((char **)value)[row]);
    gridwalk_record(".");
}

static void gridwalk_call(const char *form, const char *order, const char *text, long length) {
    int width = (int)__builtin_strcspn(text, "\n"), height = (int)(length / (width + 1)), count = 0;
    long room = 2 * width + 64;
    char *flat = gridwalk_copy(text, length, room), **rows = (char **)__builtin_calloc(height + 4, sizeof *rows) + 2;
    int has_rows = *form != 't' && *form != 'f';
    if (*form == 'f') __builtin_memset(flat, 0, length);
    for (long row = 0; row < height; row++) {
        if (has_rows) rows[row] = gridwalk_copy(text + row * (width + 1), width, 8);
        if (*form == 'f') __builtin_memcpy(flat + row * width, text + row * (width + 1), width);
    }
    gridwalk_word board = has_rows ? (gridwalk_word)rows : (gridwalk_word)flat, words[3] = {0};
    for (; order[count] != '\n'; count++)
        words[count] = order[count] == 'm' ? board : order[count] == 'h' ? height : width + (order[count] == 'l');

    gridwalk_record("C");
    gridwalk_record(".");
    gridwalk_word (*volatile entry)(gridwalk_word, gridwalk_word, gridwalk_word) =
        (gridwalk_word(*)(gridwalk_word, gridwalk_word, gridwalk_word))(void (*)(void))GRIDWALK_ENTRY;
    gridwalk_word value = entry(words[0], words[1], words[2]);
    gridwalk_record("R");
    __builtin_printf("%d ", count);
    gridwalk_value(value, GRIDWALK_STARS, height);
    gridwalk_record("A");
    gridwalk_value(board, 1 + has_rows, height);
}

int main(void) {
    long length = 0, room = 64;
    char *input = __builtin_calloc(room, 1);
    for (int sign; (sign = getchar()) >= 0; input[length] = 0) {
        if (length + 2 > room) input = __builtin_realloc(input, room *= 2);
        input[length++] = (char)sign;
    }
    gridwalk_record("F0 " GRIDWALK_NAME);
    gridwalk_record(".");
    if (length == 0) return 0;
    char *text = __builtin_strchr(input, '\n') + 1;
    for (char *end; (end = __builtin_strstr(text, "\n\n")); text = end + 2)
        gridwalk_call(input, __builtin_strchr(input, ' ') + 1, text, end + 1 - text);
    return 0;
}
