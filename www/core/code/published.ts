// The forms that most published solutions use, where a value belongs to whoever moves.

import suffixJava from "../../../listings/suffix/Solution.java?raw";
import suffixCpp from "../../../listings/suffix/solution.cpp?raw";
import suffixJavaScript from "../../../listings/suffix/solution.js?raw";
import suffixPython from "../../../listings/suffix/solution.py?raw";
import suffixRust from "../../../listings/suffix/solution.rs?raw";
import tableJava from "../../../listings/table/Solution.java?raw";
import tableCpp from "../../../listings/table/solution.cpp?raw";
import tableJavaScript from "../../../listings/table/solution.js?raw";
import tablePython from "../../../listings/table/solution.py?raw";
import tableRust from "../../../listings/table/solution.rs?raw";
import type { Language } from "./listing.ts";

const FORMS = {
  suffix: {
    python: suffixPython,
    javascript: suffixJavaScript,
    java: suffixJava,
    cpp: suffixCpp,
    rust: suffixRust,
  },
  table: {
    python: tablePython,
    javascript: tableJavaScript,
    java: tableJava,
    cpp: tableCpp,
    rust: tableRust,
  },
};

/** A whole LeetCode submission: the recursion on suffix sums, or its bottom-up table. */
export function publishedForm(form: "suffix" | "table", language: Language): string {
  return FORMS[form][language];
}
