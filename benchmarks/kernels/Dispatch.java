import java.util.ArrayList;

/** The reference for dispatch.ts. */
final class Dispatch {
    private static final int ROUNDS = 100_000;
    private static int seed;

    private interface Shape {
        double area(double scale);
    }

    private record Square(double side) implements Shape {
        @Override
        public double area(double scale) {
            return side * side * scale;
        }
    }

    private record Circle(double radius) implements Shape {
        @Override
        public double area(double scale) {
            return Math.PI * radius * radius * scale;
        }
    }

    private record Rectangle(double width, double height) implements Shape {
        @Override
        public double area(double scale) {
            return width * height * scale;
        }
    }

    private record Triangle(double base, double height) implements Shape {
        @Override
        public double area(double scale) {
            return 0.5 * base * height * scale;
        }
    }

    private record Frame(Shape outer, Shape hole) implements Shape {
        @Override
        public double area(double scale) {
            return outer.area(scale) - hole.area(scale / 4);
        }
    }

    private static int random(int bound) {
        seed = (seed * 75 + 74) % 65_537;
        return seed % bound;
    }

    private static Shape makeShape() {
        double size = 1 + random(100) / 10.0;
        return switch (random(5)) {
            case 0 -> new Square(size);
            case 1 -> new Circle(size);
            case 2 -> new Rectangle(size, size + 1);
            case 3 -> new Triangle(size, size + 2);
            default -> new Frame(makeShape(), makeShape());
        };
    }

    public static void main(String[] args) {
        seed = 1;
        var shapes = new ArrayList<Shape>();
        for (int i = 0; i < 1000; i++) shapes.add(makeShape());
        double total = 0;
        for (int round = 0; round < ROUNDS; round++) {
            double scale = 1 + (double) round / ROUNDS;
            for (Shape shape : shapes) total += shape.area(scale);
        }
        System.out.println(Math.round(total));
    }
}
