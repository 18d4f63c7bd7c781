import java.util.Scanner;

/** Snake: try left, ahead and right until none is free. */
final class Snake {
    private Snake() {
    }

    public static void main(String[] arguments) {
        StringBuilder text = new StringBuilder(new Scanner(System.in).useDelimiter("\\A").next());
        int line = text.indexOf("\n") + 1;
        int[] steps = {-line, 1, line, -1};
        int head = text.indexOf("o");
        int facing = 1;
        int turn = -1;
        while (turn <= 1) {
            int way = (facing + turn + 4) % 4;
            int next = head + steps[way];
            if (next >= 0 && next < text.length() && text.charAt(next) == ' ') {
                text.setCharAt(head, "^>v<".charAt(way));
                head = next;
                facing = way;
                turn = -1;
            } else {
                turn++;
            }
        }
        text.setCharAt(head, 'o');
        System.out.print(text);
    }
}
