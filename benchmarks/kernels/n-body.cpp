// The reference for n-body.ts.
#include <cmath>
#include <cstdio>
#include <vector>

namespace {

struct Body {
    double x, y = 0, z;
    double vx = 0, vy, vz = 0;
    double mass;

    Body(double radius, double mass)
        : x(radius), z(radius / 50), vy(radius == 0 ? 0 : std::sqrt(1 / radius)), mass(mass) {}
};

void advance(std::vector<Body> &bodies, double dt) {
    for (std::size_t i = 0; i < bodies.size(); i++) {
        Body &a = bodies[i];
        for (std::size_t j = i + 1; j < bodies.size(); j++) {
            Body &b = bodies[j];
            double dx = a.x - b.x;
            double dy = a.y - b.y;
            double dz = a.z - b.z;
            double squared = dx * dx + dy * dy + dz * dz;
            double pull = dt / (squared * std::sqrt(squared));
            a.vx -= dx * b.mass * pull;
            a.vy -= dy * b.mass * pull;
            a.vz -= dz * b.mass * pull;
            b.vx += dx * a.mass * pull;
            b.vy += dy * a.mass * pull;
            b.vz += dz * a.mass * pull;
        }
    }
    for (Body &body : bodies) {
        body.x += dt * body.vx;
        body.y += dt * body.vy;
        body.z += dt * body.vz;
    }
}

double kineticEnergy(const std::vector<Body> &bodies) {
    double energy = 0;
    for (const Body &b : bodies) energy += 0.5 * b.mass * (b.vx * b.vx + b.vy * b.vy + b.vz * b.vz);
    return energy;
}

} // namespace

int main() {
    constexpr int STEPS = 10'000'000;
    std::vector<Body> bodies{{0, 1}, {5, 0.001}, {9.5, 0.0003}, {19, 0.00004}, {30, 0.00005}};
    for (int step = 0; step < STEPS; step++) advance(bodies, 0.01);
    std::printf("%lld\n", std::llround(kineticEnergy(bodies) * 1e12));
}
