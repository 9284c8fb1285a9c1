// Decides which function of a file is the solution, and which statements only test it.

import type { FunctionInfo, Outline, Statement } from "./outline.ts";

export interface Plan {
  entry: FunctionInfo;
  /** The other functions that could have run. */
  others: FunctionInfo[];
  /** The file with its own tests blanked out: they may fail, hang, or fill a shared cache. */
  solution: string;
  /** The whole file, if it has such tests. */
  program: string | undefined;
}

/** A statement that uses one of these belongs to a main program. */
const MAIN_PROGRAM = ["__main__", "input", "stdin", "readFileSync", "unittest", "doctest"];

const isTestName = (name: string) => /^(test|main$)/i.test(name);

export function plan({ statements }: Outline): Plan | undefined {
  const versions = findVersions(statements.flatMap((statement) => statement.functions));
  const entry = versions
    .filter((version) => !isRedefined(version, statements))
    .sort((a, b) => rank(a) - rank(b))
    .at(-1);
  if (!entry) return undefined;
  const tests = findTests(statements, versions);
  const textOf = (statement: Statement) =>
    tests.has(statement) ? statement.text.replace(/[^\n]/g, "") : statement.text;
  return {
    entry,
    others: versions.filter((version) => version !== entry),
    solution: statements.map(textOf).join(""),
    program: tests.size ? statements.map(({ text }) => text).join("") : undefined,
  };
}

/** The functions that are named for the problem, or else those that look like a solution. */
function findVersions(functions: FunctionInfo[]): FunctionInfo[] {
  const callable = functions.filter(
    ({ name, takesOne }) => name === "stoneGameII" || (takesOne && !/^(__|test)/i.test(name)),
  );
  const named = callable.filter(({ name }) => /stone_?game/i.test(name));
  const pool = named.length ? named : callable.filter(({ returns }) => returns);
  const isHelper = ({ name }: FunctionInfo) =>
    name !== "stoneGameII" &&
    pool.some((user) => user.name !== name && user.mentions.includes(name));
  return pool.filter((info) => !isHelper(info));
}

function isRedefined(version: FunctionInfo, statements: Statement[]): boolean {
  const definedAt = statements.findIndex(({ functions }) => functions.includes(version));
  const name = version.owner ?? version.name;
  return statements
    .slice(definedAt + 1)
    .some(({ binds, functions }) => functions.length > 0 && binds.includes(name));
}

/** LeetCode's own name comes first. Among equals the last wins. */
function rank({ name, owner }: FunctionInfo): number {
  const spelling = name === "stoneGameII" ? 2 : Number(/^stone_?game_?(ii|2)$/i.test(name));
  return 2 * spelling + Number(owner === "Solution");
}

/** The statements that lead to a call of a solution, and the imports that only they use. */
function findTests(statements: Statement[], versions: FunctionInfo[]): Set<Statement> {
  const reachingSolution = new Set([
    ...MAIN_PROGRAM,
    ...versions.flatMap((v) => [v.name, v.owner ?? v.name]),
  ]);
  // Every module has these, so using them does not make a statement a test.
  reachingSolution.delete("exports");
  reachingSolution.delete("module");
  const tests = new Set<Statement>();
  for (const statement of statements) {
    const { mentions, binds, functions } = statement;
    if (!mentions.some((name) => reachingSolution.has(name))) continue;
    for (const name of binds) reachingSolution.add(name);
    const isSolution = functions.some((info) => versions.includes(info));
    const isDefinition = functions.length > 0 || statement.isClassOrExport;
    if (!isSolution && (!isDefinition || binds.some(isTestName))) tests.add(statement);
  }
  for (const statement of statements.toReversed().filter(({ isImport }) => isImport)) {
    const users = statements.filter(
      (user) => user !== statement && statement.binds.some((name) => user.mentions.includes(name)),
    );
    if (users.length && users.every((user) => tests.has(user))) tests.add(statement);
  }
  return tests;
}
