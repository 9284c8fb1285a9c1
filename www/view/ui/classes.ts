/** A `class` value from fixed names, and from names that apply only if their flag is set. */
export function classes(...parts: (string | null | undefined | Record<string, unknown>)[]): string {
  const names: string[] = [];
  for (const part of parts) {
    if (typeof part === "string") names.push(part);
    else for (const name in part) if (part[name]) names.push(name);
  }
  return names.join(" ");
}
