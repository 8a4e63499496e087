import java.util.Scanner;

public class Solver {
    static void move(char source, char target) {
        System.out.println(source + "-" + target);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int disks = in.nextInt();
        char[] pegs = in.next().toCharArray(); // pegs[0] is the peg of the smallest disk.
        char goal = in.next().charAt(0);

        // Write your solution here. This is only an example of a move.
        move(pegs[0], goal);
    }
}
