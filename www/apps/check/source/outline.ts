// A file's top level, in terms that Python and JavaScript share.

export interface Outline {
  kind: "outline";
  statements: Statement[];
}

export interface Statement {
  /** With the blank lines and comments before it, so that the texts add up to the file. */
  text: string;
  isImport: boolean;
  /** These can name a solution without running it. */
  isClassOrExport: boolean;
  /** The names that it declares or assigns. */
  binds: string[];
  /** The names of variables and members that it uses. */
  mentions: string[];
  functions: FunctionInfo[];
}

/** A function or a method that might be the solution. */
export interface FunctionInfo {
  name: string;
  /** Its class or object. */
  owner?: string | undefined;
  line: number;
  /** An expression that gives it, on a new instance if it is a method. */
  access: string;
  /** Whether it can be called with one argument, and uses it. */
  takesOne: boolean;
  returns: boolean;
  mentions: string[];
}
