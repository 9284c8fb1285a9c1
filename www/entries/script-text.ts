// `dist/script-text.js`: the text of `stone-game.js`, which a page on `file://` cannot fetch.

export { default as text } from "../../dist/stone-game.js?raw";
