// Prints a line for each case. Usage: print-cases SUBJECT SEED COUNT
import { caseText, SUBJECTS } from "./subjects.ts";

const [name, seed, count] = process.argv.slice(2);
const subject = SUBJECTS.get(name);
if (subject === undefined) throw new Error(`no subject is called ${name}`);
for (let index = 0; index < Number(count); index++)
  console.log(caseText(subject, Number(seed), index));
