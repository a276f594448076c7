import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/render/diff/terminal.ts
var SYMBOLS = { none: "", create: "+", update: "~", delete: "-" };
var SYMBOL_COLORS = {
  "+": "green",
  "~": "yellow",
  "-": "red",
  ".": "red",
  "<=": "cyan"
};
var INDENT = 4;
function paintedSymbol(symbol, paint) {
  const painted = symbol.replace(/<=|[-+~.]/g, (sign) => paint(SYMBOL_COLORS[sign] ?? "bold", sign));
  return " ".repeat(3 - symbol.length) + painted;
}
function terminalLine({ level, symbol, text }, paint) {
  return level < 0 ? "" : `${" ".repeat(level * INDENT)}${paintedSymbol(SYMBOLS[symbol], paint)} ${text}`;
}
function unsignedLine({ level, text }) {
  return level < 0 ? "" : " ".repeat(level * INDENT) + text;
}

export {
  paintedSymbol,
  terminalLine,
  unsignedLine
};
