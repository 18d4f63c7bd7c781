import java.io.BufferedReader;
import java.io.InputStreamReader;

class Main {
    public static void main(String[] args) {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        char[][] maze = input.lines().map(String::toCharArray).toArray(char[][]::new);

        // This prints the maze as it came. Draw the snake in first.
        for (char[] row : maze) {
            System.out.println(row);
        }
    }
}
