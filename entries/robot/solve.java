import java.util.Scanner;

/** Robot: walk round the ring, and end in the centre. On `found`, step off, wait, and step back last. */
final class Robot {
    private static final String[] NAMES = {"north", "east", "south", "west"};
    private static final int[] RING = {0, 1, 2, 2, 3, 3, 0, 0, 1, 2};

    private Robot() {
    }

    public static void main(String[] arguments) {
        Scanner replies = new Scanner(System.in);
        int found = -1;
        for (int action = 0; action < RING.length; action++) {
            if (found < 0 || action == RING.length - 1) {
                System.out.println("move " + NAMES[RING[found < 0 ? action : found]]);
            } else {
                System.out.println(action == found + 1 ? "move " + NAMES[(RING[found] + 2) % 4] : "echo wait");
            }
            if (replies.nextLine().equals("found") && found < 0) {
                found = action;
            }
        }
    }
}
