// For each language, what LeetCode's judge does: wrap a submission in a program that calls it.
// A program reads one row of piles a line, and prints one answer a line.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "./shell.js";

/**
 * Builds all of a language's submissions, in one compilation.
 * @callback Judge
 * @param {string[]} submissions
 * @param {string} folder
 * @returns {string[][]} the command that runs each
 */

/** @type {Judge} */
function python(submissions, folder) {
  const main = `
import sys
for line in sys.stdin:
    print(Solution().stoneGameII([int(word) for word in line.split()]))`;
  return submissions.map((code, k) => ["python3", write(folder, `v${k}.py`, code + main)]);
}

/** @type {Judge} */
function javascript(submissions, folder) {
  const main = `
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n"))
  console.log(String(stoneGameII(line.split(" ").map(Number))));`;
  return submissions.map((code, k) => [process.execPath, write(folder, `v${k}.cjs`, code + main)]);
}

/** @type {Judge} */
function java(submissions, folder) {
  const main = `
class Main {
  public static void main(String[] args) {
    for (var input = new java.util.Scanner(System.in); input.hasNextLine();) {
      var words = java.util.Arrays.stream(input.nextLine().split(" "));
      System.out.println(new Solution().stoneGameII(words.mapToInt(Integer::parseInt).toArray()));
    }
  }
}`;
  const files = submissions.map((code, k) =>
    write(folder, `v${k}/Main.java`, `package v${k};\n${code}${main}`),
  );
  run("javac", files);
  return submissions.map((_, k) => ["java", "-cp", folder, `v${k}.Main`]);
}

/** @type {Judge} */
function cpp(submissions, folder) {
  // Headers come first, so that their guards make the copies inside a namespace empty.
  const headers = new Set(submissions.join("").match(/^#include.*/gm));
  const source = `${[...headers].join("\n")}
#include <iostream>
#include <sstream>
${submissions.map((code, k) => `namespace v${k} {\n${code}}`).join("\n")}
int main(int, char** args) {
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::vector<int> piles;
    for (int pile; words >> pile;) piles.push_back(pile);
    switch (std::stoi(args[1])) {
      ${submissions.map((_, k) => `case ${k}: std::cout << v${k}::Solution().stoneGameII(piles); break;`).join("\n")}
    }
    std::cout << std::endl;
  }
}`;
  const program = join(folder, "judge");
  // The assertions turn a read past the end, which is undefined, into a crash.
  const flags = ["-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-o", program];
  run("g++", [...flags, write(folder, "judge.cpp", source)]);
  return submissions.map((_, k) => [program, String(k)]);
}

/** @type {Judge} */
function rust(submissions, folder) {
  const source = `
${submissions.map((code, k) => `mod v${k} {\npub struct Solution;\n${code}}`).join("\n")}
fn main() {
  let solvers = [${submissions.map((_, k) => `v${k}::Solution::stone_game_ii`).join(", ")}];
  let solve = solvers[std::env::args().nth(1).unwrap().parse::<usize>().unwrap()];
  for line in std::io::stdin().lines() {
    println!("{}", solve(line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect()));
  }
}`;
  const program = join(folder, "judge");
  // Some mistakes leave a variable unused.
  run("rustc", ["--edition=2021", "-Aunused", "-o", program, write(folder, "judge.rs", source)]);
  return submissions.map((_, k) => [program, String(k)]);
}

export const judges = { python, javascript, java, cpp, rust };

/**
 * @param {string} folder
 * @param {string} name
 * @param {string} text
 * @returns {string} the file's path
 */
function write(folder, name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
