import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Rogue: a flood fill over the steps that have no monster next to both ends. */
final class Rogue {
    private static final List<String> ROWS = new ArrayList<>();

    private Rogue() {
    }

    private static char sign(int row, int col) {
        boolean isInside = row >= 0 && row < ROWS.size() && col >= 0 && col < ROWS.get(row).length();
        return isInside ? ROWS.get(row).charAt(col) : '#';
    }

    private static boolean wakes(int[] from, int toRow, int toCol) {
        for (int row = Math.max(from[0], toRow) - 1; row <= Math.min(from[0], toRow) + 1; row++) {
            for (int col = Math.max(from[1], toCol) - 1; col <= Math.min(from[1], toCol) + 1; col++) {
                if (". #$@".indexOf(sign(row, col)) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.contains("@")) {
                queue.add(new int[] {ROWS.size(), line.indexOf('@')});
            }
            ROWS.add(line);
        }
        boolean[][] seen = new boolean[ROWS.size()][ROWS.get(0).length()];
        int gold = 0;
        for (int[] here = queue.poll(); here != null; here = queue.poll()) {
            gold += sign(here[0], here[1]) == '$' ? 1 : 0;
            for (int row = here[0] - 1; row <= here[0] + 1; row++) {
                for (int col = here[1] - 1; col <= here[1] + 1; col++) {
                    if (". $".indexOf(sign(row, col)) >= 0 && !seen[row][col] && !wakes(here, row, col)) {
                        seen[row][col] = true;
                        queue.add(new int[] {row, col});
                    }
                }
            }
        }
        System.out.println(gold);
    }
}
