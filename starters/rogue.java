import java.io.BufferedReader;
import java.io.InputStreamReader;

class Main {
    public static void main(String[] args) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        char[][] rows = input.lines().map(String::toCharArray).toArray(char[][]::new);

        // This counts every piece. Count only those that the rogue can take.
        int pieces = 0;
        for (char[] row : rows) {
            for (char sign : row) {
                if (sign == '$') {
                    pieces++;
                }
            }
        }
        System.out.println(pieces);
    }
}
