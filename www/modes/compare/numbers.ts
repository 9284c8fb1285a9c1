const DAY = 86_400_000;

/** Each unit in milliseconds, from the largest. */
const UNITS = [
  ["years", 365.25 * DAY],
  ["days", DAY],
  ["hours", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
  ["ms", 1],
  ["µs", 1e-3],
] as const;

/** To two figures, which is all that a timing in a browser is good for. */
export function duration(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= size) ?? ["ns", 1e-6];
  const rounded = (milliseconds / size).toExponential(1);
  const [figures, power] = rounded.split("e");
  return Number(power) < 6
    ? `${Number(rounded).toLocaleString("en", { minimumSignificantDigits: 2 })} ${unit}`
    : `${figures} × ${powerOfTen(Number(power))} ${unit}`;
}

export function powerOfTen(power: number): string {
  return `10${String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}
