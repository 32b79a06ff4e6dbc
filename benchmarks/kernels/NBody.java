/** The reference for n-body.ts. */
final class NBody {
    private static final int STEPS = 10_000_000;

    private static final class Body {
        double x;
        double y;
        double z;
        double vx;
        double vy;
        double vz;
        final double mass;

        Body(double radius, double mass) {
            this.x = radius;
            this.z = radius / 50;
            this.vy = radius == 0 ? 0 : Math.sqrt(1 / radius);
            this.mass = mass;
        }
    }

    private static void advance(Body[] bodies, double dt) {
        for (int i = 0; i < bodies.length; i++) {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.length; j++) {
                Body b = bodies[j];
                double dx = a.x - b.x;
                double dy = a.y - b.y;
                double dz = a.z - b.z;
                double squared = dx * dx + dy * dy + dz * dz;
                double pull = dt / (squared * Math.sqrt(squared));
                a.vx -= dx * b.mass * pull;
                a.vy -= dy * b.mass * pull;
                a.vz -= dz * b.mass * pull;
                b.vx += dx * a.mass * pull;
                b.vy += dy * a.mass * pull;
                b.vz += dz * a.mass * pull;
            }
        }
        for (Body body : bodies) {
            body.x += dt * body.vx;
            body.y += dt * body.vy;
            body.z += dt * body.vz;
        }
    }

    private static double kineticEnergy(Body[] bodies) {
        double energy = 0;
        for (Body b : bodies) energy += 0.5 * b.mass * (b.vx * b.vx + b.vy * b.vy + b.vz * b.vz);
        return energy;
    }

    public static void main(String[] args) {
        Body[] bodies = {
            new Body(0, 1), new Body(5, 0.001), new Body(9.5, 0.0003), new Body(19, 0.00004), new Body(30, 0.00005)
        };
        for (int step = 0; step < STEPS; step++) advance(bodies, 0.01);
        System.out.println(Math.round(kineticEnergy(bodies) * 1e12));
    }
}
