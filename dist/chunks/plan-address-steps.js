import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/address-steps.ts
var STEP = /([^\s.[\]"]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\s"\]]+)\])?(?:\.(?!$)|$)/y;
function addressSteps(text) {
  const steps = [];
  STEP.lastIndex = 0;
  while (STEP.lastIndex < text.length) {
    const [, name, key = ""] = STEP.exec(text) ?? [];
    if (name === void 0) return void 0;
    steps.push({ name, key });
  }
  return steps;
}
function stepsText(steps) {
  return steps.map(({ name, key }) => name + key).join(".");
}
function splitComponent(text) {
  const steps = /^(?:stack|component)\./.test(text) ? addressSteps(text) ?? [] : [];
  let length = 0;
  while (steps[length]?.name === "stack") length += 2;
  if (steps[length]?.name !== "component" || steps.length < length + 4) return { component: "", rest: text };
  return { component: stepsText(steps.slice(0, length + 2)), rest: stepsText(steps.slice(length + 2)) };
}

export {
  addressSteps,
  stepsText,
  splitComponent
};
