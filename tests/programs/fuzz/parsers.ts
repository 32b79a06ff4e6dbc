// Seeded inputs for the parsers, valid and not. `node fuzz/main.ts parsers` shows which of them differ.
import { caseText, SUBJECTS } from "../../../fuzz/parsers/subjects.ts";

for (const [name, subject] of SUBJECTS) {
  let checksum = 0;
  for (let index = 0; index < 2000; index++) {
    const text = caseText(subject, 1, index);
    for (let i = 0; i < text.length; i++)
      checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
  }
  console.log(name, checksum);
}

console.log(new URL("file:///\ud83d\n\ude00").href);
