/** A `class` value from fixed names, and from names that apply only if their flag is set. */
export function classes(...parts: (string | null | undefined | Record<string, unknown>)[]): string {
  const names = parts.flatMap((part) =>
    typeof part === "string" ? part : Object.keys(part ?? {}).filter((name) => part?.[name]),
  );
  return names.join(" ");
}
