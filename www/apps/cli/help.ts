export const HELP = `Solves Stone Game II, and traces or draws its minimax search.

Usage:
  stone-game solve  [PILES] [--file F] [--json]
  stone-game trace  [PILES] [--file F] [--solution W] [--algorithm A]
                    [--mistake K] [--from S] [--count N] [--json]
  stone-game figure [PILES] [--file F] [--step S | --from S --to S]
                    [--caption TEXT] [-o F.svg] [figure options]

PILES is a list such as 2,7,9,4,4. Without it or --file, standard input is read.
A step S is an index from 0, end, call:2.1, return:2.1, update:2.1, cell:3.2
or hit:1.

Options:
  --file F         Read the piles from a text or CSV file
  --json           Print JSON; trace prints one object a line
  --solution W     minimax (default), suffix or table
  --algorithm A    memo (default) or brute-force
  --mistake K      Search with a classic mistake, such as key-without-m
  --count N        Stop after N steps
  -h, --help       Print this text
  --version        Print the version

Figure options:
  -o, --output F   Write to this file; a range adds each step's index to the name
  --caption TEXT   Words below the figure
  --panels LIST    Any of piles, tree, legend, narration (the default four),
                   counters, code, stack and cache
  --theme T        auto (default), light or dark
  --view V         tree (default), or graph for the states or their map
  --mode M         explore (default), or compare for both algorithms' trees
  --root PATH      Draw from this call, such as 2.1
  --depth N        Draw this many levels below the root
  --values V       run (default), none, all, or the first level that shows them
  --highlight LIST Mark the calls at these paths
  --hide LIST      Leave out any of minimax, repeats, future and mistake
  --language L     python (default), javascript, java, cpp or rust

A refusal goes to standard error, with exit status 2.`;
