import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Calls a submission on each board of standard input, and writes a line for each to the answers file. */
public class PathboardHarness {
    public static void main(String[] arguments) throws Exception {
        String name = arguments[1];
        boolean takesSize = arguments[2].equals("1");
        if (PathboardHarness.class.getResource("Solution.class") == null) {
            System.err.println("error: no class is named Solution");
            System.exit(1);
        }
        Class<?> solution = Class.forName("Solution");
        Method method = takesSize
                ? solution.getDeclaredMethod(name, int.class, int.class, int[][].class)
                : solution.getDeclaredMethod(name, int[][].class);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        method.setAccessible(true);
        constructor.setAccessible(true);

        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        try (PrintStream answers = new PrintStream(arguments[3])) {
            answers.println("ready");
            while (input.nextToken() != StreamTokenizer.TT_EOF) {
                int rows = (int) input.nval;
                input.nextToken();
                int columns = (int) input.nval;
                int[][] board = new int[rows][columns];
                for (int[] row : board) {
                    for (int column = 0; column < columns; column++) {
                        input.nextToken();
                        row[column] = (int) input.nval;
                    }
                }
                Object[] values = takesSize ? new Object[] {rows, columns, board} : new Object[] {board};
                answers.println(method.invoke(constructor.newInstance(), values));
            }
        } catch (InvocationTargetException thrown) {
            System.err.println(thrown.getCause());
            java.util.Arrays.stream(thrown.getCause().getStackTrace())
                    .filter(frame -> "Solution.java".equals(frame.getFileName()))
                    .limit(6)
                    .forEach(frame -> System.err.println("  at " + frame));
            System.exit(1);
        }
    }
}
