export const ADDRESS = "http://example.test/";

function describe(error) {
  const cause = error.cause ? ` <- ${describe(error.cause)}` : "";
  return `${error.name} ${error.code ?? "-"} ${JSON.stringify(error.message)}${cause}`;
}

/** Prints what each case gives or throws, under its name. */
export async function report(cases) {
  for (const [name, work] of Object.entries(cases)) {
    try {
      console.log(`${name}:`, await work());
    } catch (error) {
      console.log(`${name}! ${describe(error)}`);
    }
  }
}

export function streamOf(...chunks) {
  return new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
}

export function bytes(text) {
  return new TextEncoder().encode(text);
}

/** Gives a function from a limit to a whole number below it. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
    return (seed >>> 8) % limit;
  };
}
