// The reference for dispatch.ts.
#include <cmath>
#include <cstdio>
#include <memory>
#include <numbers>
#include <utility>
#include <vector>

namespace {

struct Shape {
    virtual ~Shape() = default;
    virtual double area(double scale) const = 0;
};

struct Square final : Shape {
    double side;
    explicit Square(double side) : side(side) {}
    double area(double scale) const override { return side * side * scale; }
};

struct Circle final : Shape {
    double radius;
    explicit Circle(double radius) : radius(radius) {}
    double area(double scale) const override { return std::numbers::pi * radius * radius * scale; }
};

struct Rectangle final : Shape {
    double width, height;
    Rectangle(double width, double height) : width(width), height(height) {}
    double area(double scale) const override { return width * height * scale; }
};

struct Triangle final : Shape {
    double base, height;
    Triangle(double base, double height) : base(base), height(height) {}
    double area(double scale) const override { return 0.5 * base * height * scale; }
};

struct Frame final : Shape {
    std::unique_ptr<Shape> outer, hole;
    Frame(std::unique_ptr<Shape> outer, std::unique_ptr<Shape> hole)
        : outer(std::move(outer)), hole(std::move(hole)) {}
    double area(double scale) const override { return outer->area(scale) - hole->area(scale / 4); }
};

int seed = 1;
int nextRandom(int bound) {
    seed = (seed * 75 + 74) % 65'537;
    return seed % bound;
}

std::unique_ptr<Shape> makeShape() {
    double size = 1 + nextRandom(100) / 10.0;
    switch (nextRandom(5)) {
    case 0:
        return std::make_unique<Square>(size);
    case 1:
        return std::make_unique<Circle>(size);
    case 2:
        return std::make_unique<Rectangle>(size, size + 1);
    case 3:
        return std::make_unique<Triangle>(size, size + 2);
    default: {
        // C++ may evaluate arguments in any order.
        auto outer = makeShape();
        return std::make_unique<Frame>(std::move(outer), makeShape());
    }
    }
}

} // namespace

int main() {
    constexpr int ROUNDS = 100'000;
    std::vector<std::unique_ptr<Shape>> shapes;
    for (int i = 0; i < 1000; i++) shapes.push_back(makeShape());
    double total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double scale = 1 + static_cast<double>(round) / ROUNDS;
        for (const auto &shape : shapes) total += shape->area(scale);
    }
    std::printf("%lld\n", std::llround(total));
}
