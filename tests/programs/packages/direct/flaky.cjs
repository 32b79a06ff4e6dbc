const number = ++globalThis.attempts;
class Outcome {
  attempt = attempt;
}
function attempt() {
  return number;
}
if (number < 3) throw new Outcome();
module.exports = new Outcome();
