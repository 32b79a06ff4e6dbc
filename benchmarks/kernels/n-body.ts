// Floating-point arithmetic on the fields of objects: a star and four planets under gravity.
class Body {
  x: number;
  y = 0;
  z: number;
  vx = 0;
  vy: number;
  vz = 0;
  mass: number;

  /** Starts on a slightly tilted, nearly circular orbit around a mass of 1. */
  constructor(radius: number, mass: number) {
    this.x = radius;
    this.z = radius / 50;
    this.vy = radius === 0 ? 0 : Math.sqrt(1 / radius);
    this.mass = mass;
  }
}

function advance(bodies: Body[], dt: number): void {
  for (let i = 0; i < bodies.length; i++) {
    const a = bodies[i];
    for (let j = i + 1; j < bodies.length; j++) {
      const b = bodies[j];
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const dz = a.z - b.z;
      const squared = dx * dx + dy * dy + dz * dz;
      const pull = dt / (squared * Math.sqrt(squared));
      a.vx -= dx * b.mass * pull;
      a.vy -= dy * b.mass * pull;
      a.vz -= dz * b.mass * pull;
      b.vx += dx * a.mass * pull;
      b.vy += dy * a.mass * pull;
      b.vz += dz * a.mass * pull;
    }
  }
  for (const body of bodies) {
    body.x += dt * body.vx;
    body.y += dt * body.vy;
    body.z += dt * body.vz;
  }
}

function kineticEnergy(bodies: Body[]): number {
  let energy = 0;
  for (const b of bodies) energy += 0.5 * b.mass * (b.vx * b.vx + b.vy * b.vy + b.vz * b.vz);
  return energy;
}

const STEPS = 10_000_000;
const bodies = [
  new Body(0, 1),
  new Body(5, 0.001),
  new Body(9.5, 0.0003),
  new Body(19, 0.00004),
  new Body(30, 0.00005),
];
for (let step = 0; step < STEPS; step++) advance(bodies, 0.01);
console.log(Math.round(kineticEnergy(bodies) * 1e12));
