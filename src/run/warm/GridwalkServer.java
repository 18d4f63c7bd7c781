// In the entry's package, a class of the entry's such as `Error` would hide Java's.
package gridwalk.judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Runs a class once for each case, in a new class loader. Arguments: CLASSES MAIN GO DONE; see README.md. */
public final class GridwalkServer {
    private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    /** How long the entry's other threads get to end once it has. */
    private static final int GRACE_MILLISECONDS = 200;

    /**
     * All that an entry may use of Java's library, as `class.member`. None of it keeps state that a later case could
     * see, or acts when the runtime ends.
     */
    private static final Pattern KNOWN = Pattern.compile(String.join("|",
        "java/lang/(Object|Enum|Record|Iterable|Comparable|Runnable|AutoCloseable|Math|StrictMath)\\..*",
        "java/lang/(String|StringBuilder|StringBuffer|CharSequence|Character|Boolean|Number)\\..*",
        "java/lang/(Byte|Short|Integer|Long|Float|Double|Throwable|\\w*Exception|\\w*Error)\\..*",
        "java/lang/System\\.(in|out|err|setIn|setOut|setErr|exit|arraycopy|lineSeparator|getProperty|getenv)",
        "java/lang/System\\.(nanoTime|currentTimeMillis)",
        "java/lang/Thread\\.(<init>|start|join)",
        "java/lang/Class\\.desiredAssertionStatus",
        "java/lang/IO\\.(print|println)",
        // The compiler makes these of lambdas, records, and the joining of strings.
        "java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)\\..*",
        "java/util/(\\w*(List|Map|Set|Queue|Deque|Iterator|Collection|Exception)|\\w*Map\\$\\w+)\\..*",
        "java/util/(Arrays|Collections|Comparator|Objects|Optional\\w*|Random|Stack|Vector)\\..*",
        "java/util/(Scanner|StringJoiner|StringTokenizer|(function|regex)/\\w+)\\..*",
        "java/util/stream/\\w+\\..*",
        "java/io/(\\w*(InputStream|OutputStream|Reader|Writer|Exception)|PrintStream|StreamTokenizer)\\..*",
        "java/io/FileDescriptor\\.(in|out|err)",
        "java/(math/\\w+|nio/charset/\\w+|awt/Point)\\..*",
        "\\[.*\\.clone"));
    /** The classes that use nothing else. */
    private static final Set<String> CHECKED = new HashSet<>();

    private static volatile Case current;

    private GridwalkServer() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (InputStream go = new FileInputStream(arguments[2]);
                OutputStream done = new FileOutputStream(arguments[3])) {
            String word = "0 0";
            while (true) {
                done.write(word.concat("\n").getBytes(StandardCharsets.UTF_8));
                if (go.read() < 0) {
                    return;
                }
                current = new Case(new Loader(Paths.get(arguments[0])));
                word = current.run(arguments[1]);
            }
        }
    }

    /** Takes the place of System.exit in the entry's classes. */
    public static void exit(int status) {
        current.exit(status);
        throw new Error("the program has exited");
    }

    /** One run, and all the threads that it starts. */
    private static final class Case extends ThreadGroup {
        private final Loader loader;
        private volatile boolean hasExited;
        private volatile int status;

        Case(Loader loader) {
            super("main");
            this.loader = loader;
        }

        synchronized void exit(int with) {
            status = hasExited ? status : with;
            hasExited = true;
        }

        String run(String mainClass) throws InterruptedException {
            System.setIn(new BufferedInputStream(new FilterInputStream(STDIN) {
                @Override
                public void close() {
                }
            }));
            System.setOut(output(STDOUT));
            System.setErr(output(STDERR));
            Thread main = new Thread(this, () -> callMain(mainClass), "main");
            main.setContextClassLoader(loader);
            main.start();
            for (Thread alive = main; alive != null; alive = threadAlive()) {
                alive.join(GRACE_MILLISECONDS);
                if (alive.isAlive() && hasExited || alive.isDaemon()) {
                    return "leaves a thread running";
                }
            }
            if (loader.unknown != null) {
                return "uses " + loader.unknown;
            }
            // Unwinding may have flushed what a real exit would have lost.
            return hasExited && loader.namesDescriptors ? "exits with a stream of its own" : status + " 0";
        }

        private Thread threadAlive() {
            Thread[] threads = new Thread[1];
            return enumerate(threads) > 0 ? threads[0] : null;
        }

        private void callMain(String mainClass) {
            try {
                Class<?> type = loader.loadClass(mainClass);
                Method main = mainOf(type);
                main.setAccessible(true);
                Object instance = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
                main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            } catch (ReflectiveOperationException | RuntimeException | Error error) {
                (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
                status = hasExited ? status : 1;
            }
        }

        /** Since Java 25 it need not be public or static, nor take the arguments. */
        private Method mainOf(Class<?> type) throws NoSuchMethodException {
            try {
                return type.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException error) {
                return type.getDeclaredMethod("main");
            }
        }

        private Object instanceOf(Class<?> type) throws ReflectiveOperationException {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        }

        /** Buffered as the real one is. Closing it ends it for this case alone. */
        private PrintStream output(OutputStream real) {
            return new PrintStream(new BufferedOutputStream(new OutputStream() {
                @Override
                public void write(int value) throws IOException {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int from, int length) throws IOException {
                    real.write(bytes, from, hasExited ? 0 : length);
                }
            }), true);
        }
    }

    /** Defines the entry's classes anew, and so their static fields. */
    private static final class Loader extends ClassLoader {
        private final Path folder;
        private volatile boolean namesDescriptors;
        /** What the entry uses that is not known to behave the same here. */
        private volatile String unknown;

        Loader(Path folder) {
            super(getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(GridwalkServer.class.getName())) {
                return GridwalkServer.class;
            }
            try {
                byte[] code = Files.readAllBytes(fileOf(name.replace('.', '/')));
                check(name, new Constants(code));
                byte[] changed = withOwnExit(code);
                return defineClass(name, changed, 0, changed.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }

        private Path fileOf(String type) {
            return folder.resolve(type.concat(".class"));
        }

        /** Keeps a class from being loaded unless all that it uses is known, or is the entry's own. */
        private void check(String name, Constants constants) {
            for (int index = 1; index < constants.count && !CHECKED.contains(name); index++) {
                String used = constants.member(index);
                if (used != null && !KNOWN.matcher(used).matches()
                        && !Files.exists(fileOf(used.substring(0, used.indexOf('.'))))) {
                    unknown = used.replace('/', '.');
                    throw new Error(unknown);
                }
            }
            CHECKED.add(name);
        }

        /** Points each reference to System.exit at this server, whose name is added to the class's constants. */
        private byte[] withOwnExit(byte[] code) throws IOException {
            Constants constants = new Constants(code);
            for (int index = 1; index < constants.count; index++) {
                namesDescriptors |= "java/io/FileDescriptor".equals(constants.text(index));
                if ("java/lang/System.exit".equals(constants.member(index))) {
                    constants.bytes.putShort(constants.starts[index] + 1, (short) (constants.count + 1));
                }
            }
            constants.bytes.putShort(Constants.COUNT_AT, (short) (constants.count + 2));
            int end = constants.starts[constants.count];
            ByteArrayOutputStream changed = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(changed);
            out.write(code, 0, end);
            out.writeByte(Constants.TEXT);
            out.writeUTF(GridwalkServer.class.getName().replace('.', '/'));
            out.writeByte(Constants.CLASS);
            out.writeShort(constants.count);
            out.write(code, end, code.length - end);
            return changed.toByteArray();
        }
    }

    /** A class file's constant pool, as section 4.4 of the Java Virtual Machine Specification lays it out. */
    private static final class Constants {
        static final int COUNT_AT = 8;
        static final int TEXT = 1;
        static final int CLASS = 7;
        static final int FIELD = 9;
        static final int INTERFACE_METHOD = 11;
        /** The bytes of a constant, by its tag. Those of nine bytes take two numbers. */
        static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

        final ByteBuffer bytes;
        final int count;
        /** Where each constant starts, and last where they end. */
        final int[] starts;

        Constants(byte[] code) {
            bytes = ByteBuffer.wrap(code);
            count = bytes.getChar(COUNT_AT);
            starts = new int[count + 1];
            starts[1] = COUNT_AT + 2;
            int index = 1;
            while (index < count) {
                int size = SIZES[tag(index)];
                int end = starts[index] + size + (tag(index) == TEXT ? link(index, 0) : 0);
                index += size == 9 ? 2 : 1;
                starts[index] = end;
            }
        }

        int tag(int index) {
            return bytes.get(starts[index]);
        }

        int link(int index, int nth) {
            return bytes.getChar(starts[index] + 1 + 2 * nth);
        }

        /** `class.member`, if the constant refers to a field or a method. */
        String member(int index) {
            if (tag(index) < FIELD || tag(index) > INTERFACE_METHOD) {
                return null;
            }
            return text(link(link(index, 0), 0)).concat(".").concat(text(link(link(index, 1), 0)));
        }

        String text(int index) {
            boolean isText = tag(index) == TEXT;
            return isText ? new String(bytes.array(), starts[index] + 3, link(index, 0), StandardCharsets.UTF_8) : null;
        }
    }
}
