export function pick<T extends object>(values: T, names: readonly string[]): Partial<T> {
  return filter(values, (name) => names.includes(name));
}

export function omit<T extends object>(values: T, names: readonly string[]): Partial<T> {
  return filter(values, (name) => !names.includes(name));
}

function filter<T extends object>(values: T, keeps: (name: string) => boolean): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => keeps(name))) as Partial<T>;
}
