import java.util.Scanner;

public class Solver {
    static final String STEPS = "NESW";
    // Each step changes the row and the column by so much.
    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] ACROSS = {0, 1, 0, -1};

    static int height;
    static int width;
    static char[][] rows; // rows[row][column] is '#', '.', 'S' or 'G'.

    /** Returns the steps from S to G, such as "EESS", or null if there is no way. */
    static String solve(int startRow, int startColumn) {
        return null; // Write your search here.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        rows = new char[height][];
        int startRow = 0;
        int startColumn = 0;
        for (int row = 0; row < height; row++) {
            String line = in.next();
            rows[row] = line.toCharArray();
            if (line.contains("S")) {
                startRow = row;
                startColumn = line.indexOf('S');
            }
        }
        String route = solve(startRow, startColumn);
        System.out.println(route == null ? "none" : route);
    }
}
