const SOLVING_STEPS = 30;

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** Finds the vector that a positive definite matrix `times` makes into `wanted`, by conjugate gradients. */
export function solve(times: (vector: Float64Array) => Float64Array, wanted: Float64Array): Float64Array {
  let [found, rest, heading]: Float64Array[] = [new Float64Array(wanted.length), wanted, wanted];
  for (let step = 0; step < SOLVING_STEPS && dot(rest, rest) > 1e-12 * dot(wanted, wanted); step++) {
    const pushed = times(heading);
    const before = dot(rest, rest);
    const length = before / dot(heading, pushed);
    found = found.map((each, at) => each + length * heading[at]);
    rest = rest.map((each, at) => each - length * pushed[at]);
    const turn = dot(rest, rest) / before;
    heading = heading.map((each, at) => rest[at] + turn * each);
  }
  return found;
}
