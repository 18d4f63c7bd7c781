import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    static final int COMMANDS = 10;
    static final BufferedReader REPLIES = new BufferedReader(new InputStreamReader(System.in));

    /** Gives a command, and returns the reply. */
    static String say(String command) throws IOException {
        System.out.println(command);
        System.out.flush();
        return REPLIES.readLine();
    }

    public static void main(String[] args) throws IOException {
        // This only waits. Find the special cell, and step onto it last.
        for (int turn = 0; turn < COMMANDS; turn++) {
            say("echo hello");
        }
    }
}
