import java.io.File;
import java.util.Scanner;

class Interactor {
    static void reject(String reason) { System.err.println(reason); System.exit(1); }

    public static void main(String[] args) throws Exception {
        Scanner hidden = new Scanner(new File(args[0])), in = new Scanner(System.in);
        long n = hidden.nextLong(), secret = hidden.nextLong();
        System.out.println(n);
        for (int turn = 0; turn < 30; turn++) {
            String mark = in.hasNext() ? in.next() : "";
            if (!in.hasNextLong()) reject("expected ? x or ! x");
            long x = in.nextLong();
            if (mark.equals("!") && x == secret) return;
            if (mark.equals("!")) reject("the number was " + secret + ", not " + x);
            System.out.println(secret < x ? "<" : ">=");
        }
        reject("too many questions");
    }
}
