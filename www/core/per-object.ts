/** Keeps what `make` gives for each object, which must then not change. */
export function perObject<K extends object, V>(make: (object: K) => V): (object: K) => V {
  const made = new WeakMap<K, V>();
  return (object) => {
    if (!made.has(object)) made.set(object, make(object));
    return made.get(object) as V;
  };
}
