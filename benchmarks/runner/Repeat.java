import java.lang.reflect.Method;

/** Runs a reference as many times as the environment says, and prints how many milliseconds each round took. */
final class Repeat {
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        for (int left = Integer.parseInt(System.getenv("ROUNDS")); left > 0; left--) {
            long start = System.nanoTime();
            main.invoke(null, (Object) new String[0]);
            System.out.println("round took " + (System.nanoTime() - start) / 1e6);
        }
    }
}
