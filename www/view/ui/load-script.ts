const loading = new Map<string, Promise<unknown>>();

/**
 * Loads `dist/NAME.js` once, and gives the global that it defines.
 * It is a classic script, because `import()` fails on `file://`.
 */
export function loadScript<T>(name: string, global: string): Promise<T> {
  const loaded =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${name}.js`;
      script.onload = () => resolve(Reflect.get(globalThis, global));
      script.onerror = () => {
        loading.delete(name);
        reject(new Error(`${name}.js could not be loaded. Check your connection, and try again.`));
      };
      document.head.append(script);
    });
  loading.set(name, loaded);
  return loaded as Promise<T>;
}
