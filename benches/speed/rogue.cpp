#include <bits/stdc++.h>
using namespace std;

// Rogue, as a contestant would write it.
int main() {
    vector<string> rows;
    for (string row; getline(cin, row);) rows.push_back(row);
    const int height = rows.size(), width = rows[0].size();
    auto at = [&](int r, int c) { return r >= 0 && c >= 0 && r < height && c < width ? rows[r][c] : '#'; };

    vector<vector<bool>> seen(height, vector<bool>(width));
    queue<pair<int, int>> waiting;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (at(r, c) == '@') waiting.push({r, c});

    int gold = 0;
    for (; !waiting.empty(); waiting.pop()) {
        const int row = waiting.front().first, col = waiting.front().second;
        gold += at(row, col) == '$';
        auto wakes = [&](int to_row, int to_col) {
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = col - 1; c <= col + 1; c++)
                    if (!strchr(". #$@", at(r, c)) && abs(r - to_row) <= 1 && abs(c - to_col) <= 1) return true;
            return false;
        };
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                if (strchr(". $", at(r, c)) && !seen[r][c] && !wakes(r, c)) {
                    seen[r][c] = true;
                    waiting.push({r, c});
                }
    }
    cout << gold << endl;
}
