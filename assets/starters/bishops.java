import java.util.List;
import java.util.Scanner;

public class Solver {
    // A step along each diagonal changes the row and the column by so much.
    static final int[][] DIAGONALS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    static int height;
    static int width;

    /** Returns a square's name, such as "b1". */
    static String name(int row, int column) {
        return "" + (char) ('a' + column) + (height - row);
    }

    /**
     * Returns moves such as "b1-c2", or null if the armies cannot be swapped.
     * board.charAt(row * width + column) is 'B', 'W' or '.'.
     */
    static List<String> solve(String board) {
        return null; // Write your search here.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        String board = "";
        for (int row = 0; row < height; row++) {
            board += in.next();
        }
        List<String> moves = solve(board);
        System.out.println(moves == null ? "none" : String.join("\n", moves));
    }
}
