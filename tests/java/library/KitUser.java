import com.example.kit.Kit;
import dev.nts.ScriptException;
import java.io.IOException;
import java.math.BigInteger;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Uses the library as a Java program would. */
final class KitUser {
    private static void print(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    private static String failure(Runnable work) {
        try {
            work.run();
            return "nothing";
        } catch (ScriptException thrown) {
            return thrown.name();
        } catch (RuntimeException other) {
            return other.getClass().getSimpleName();
        }
    }

    private static String answerAt(int port) {
        try (Socket socket = new Socket("127.0.0.1", port)) {
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            return failure.getClass().getSimpleName();
        }
    }

    public static void main(String[] arguments) {
        Kit kit = new Kit();
        Kit other = new Kit();
        IntStream.range(0, 100).parallel().forEach(unused -> kit.add());
        print(kit.add(0.5), other.add(), kit.VERSION(), kit.sum(1, 2, 3)); // prints: [100.5, 1.0, 1.0, 6.0]
        Kit.Tree leaf = new Kit.Tree("leaf", null, List.of());
        print(kit.grow(leaf).label(), kit.grow(leaf).children().get(0).equals(leaf)); // prints: [leaf?, true]
        print(kit.count(List.of("a", "b", "a")), kit.reversed(new byte[] {1, 2})[0]); // prints: [{a=2.0, b=1.0}, 2]
        print(kit.square(BigInteger.TEN.pow(10)), kit.find("")); // prints: [100000000000000000000, null]
        print(failure(kit::lie), failure(kit::fail)); // prints: [TypeError, RangeError]
        print(failure(() -> kit.find(null)), kit.twice(x -> x * 3).call(2)); // prints: [NullPointerException, 18.0]

        Kit.Counter counter = kit.newCounter(5);
        Kit.Observer observer = value -> value > 0;
        counter.observe(observer);
        counter.setValue(7);
        print(counter.observe(observer), counter.increment().equals(counter)); // prints: [1.0, true]
        print(counter.value(), kit.counterMade(), other.counterMade()); // prints: [8.0, 1.0, 0.0]

        print(kit.later(CompletableFuture.supplyAsync(() -> "now"), 5).join()); // prints: [now later]
        print(kit.later(CompletableFuture.completedFuture(""), 0).handle((value, error) -> error.getMessage()).join());
        // prints: [Error: empty]
        CompletableFuture<String> first = kit.later(CompletableFuture.completedFuture("a"), 50);
        print(first.thenApply(text -> kit.later(first, 5).join()).join()); // prints: [a later later]
        double total = kit.twice(x -> CompletableFuture.supplyAsync(() -> kit.sum(x, 1)).join()).call(1);
        print(total, kit.Colour().Green()); // prints: [3.0, 1.0]
        int port = kit.serve("printf mine").join().intValue();
        int otherPort = other.serve("printf other").join().intValue();
        print(answerAt(port), answerAt(otherPort)); // prints: [mine, other]
        CompletableFuture<String> never = kit.later(new CompletableFuture<>(), 0);
        kit.close();
        print(never.isCompletedExceptionally(), failure(kit::add)); // prints: [true, IllegalStateException]
        print(answerAt(port), answerAt(otherPort)); // prints: [ConnectException, other]
        print(other.add()); // prints: [2.0]
        other.close();
    }
}
