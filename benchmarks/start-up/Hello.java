/** The reference for hello.ts. */
final class Hello {
    public static void main(String[] args) {
        System.out.println("hello");
    }
}
