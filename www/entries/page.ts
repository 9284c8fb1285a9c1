// `dist/page.js`: the shell of `index.html`.

import "./stone-game.ts";
import { startPage } from "../apps/page/start.tsx";

startPage();
