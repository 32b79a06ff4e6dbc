// Arrow functions in field initialisers and in methods capture the instance.
class Meter {
  reading = 7;
  readonly bump = (by: number): number => (this.reading += by);
  later(): () => string {
    return () => `reading ${this.reading}`;
  }
}
class TariffMeter extends Meter {
  rate = 3;
  readonly cost = (): number => this.bump(1) * this.rate;
}
const meter = new TariffMeter();
const { bump, cost } = meter;
const report = meter.later();
console.log(bump(2), cost(), report());
export {};
