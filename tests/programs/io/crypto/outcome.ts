function describe(error) {
  return `${error.name} ${error.code} ${error.message}`;
}

export function show(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(describe(error));
  }
}

export async function showLater(action) {
  try {
    console.log(await action());
  } catch (error) {
    console.log(describe(error));
  }
}
