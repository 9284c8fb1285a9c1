// Decides which function of a file is the solution, and which statements only test it.

import type { Candidate, Outline, Statement } from "./outline.ts";

export interface Plan {
  entry: Candidate;
  /** The other functions that could have run. */
  others: Candidate[];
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
function findVersions(functions: Candidate[]): Candidate[] {
  const callable = functions.filter(
    ({ name, takesOne }) => name === "stoneGameII" || (takesOne && !/^(__|test)/i.test(name)),
  );
  const named = callable.filter(({ name }) => /stone_?game/i.test(name));
  const pool = named.length ? named : callable.filter(({ returns }) => returns);
  const isHelper = ({ name }: Candidate) =>
    name !== "stoneGameII" &&
    pool.some((user) => user.name !== name && user.mentions.includes(name));
  return pool.filter((candidate) => !isHelper(candidate));
}

function isRedefined(version: Candidate, statements: Statement[]): boolean {
  const home = statements.findIndex(({ functions }) => functions.includes(version));
  const name = version.owner ?? version.name;
  return statements
    .slice(home + 1)
    .some(({ binds, functions }) => functions.length > 0 && binds.includes(name));
}

/** LeetCode's own name comes first. Among equals the last wins. */
function rank({ name, owner }: Candidate): number {
  const spelling = name === "stoneGameII" ? 2 : Number(/^stone_?game_?(ii|2)$/i.test(name));
  return 2 * spelling + Number(owner === "Solution");
}

/** The statements that lead to a call of a solution, and the imports that only they use. */
function findTests(statements: Statement[], versions: Candidate[]): Set<Statement> {
  const leads = new Set([...MAIN_PROGRAM, ...versions.flatMap((v) => [v.name, v.owner ?? v.name])]);
  // Every module has these, whether or not its solution hangs on them.
  leads.delete("exports");
  leads.delete("module");
  const tests = new Set<Statement>();
  for (const statement of statements) {
    const { mentions, binds, functions } = statement;
    if (!mentions.some((name) => leads.has(name))) continue;
    for (const name of binds) leads.add(name);
    const isSolution = functions.some((candidate) => versions.includes(candidate));
    const isDefinition = functions.length > 0 || statement.isInert;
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
