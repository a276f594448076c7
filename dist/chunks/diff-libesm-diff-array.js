import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  canonicalText
} from "./plan-comparison.js";
import {
  printable,
  quoted
} from "./render-colors.js";
import {
  schemaOf,
  storedValue
} from "./plan-json-plan-2.js";
import {
  hasSensitive
} from "./language-schema-values.js";
import {
  impliedValue
} from "./language-values-json.js";
import {
  parseJson
} from "./language-json.js";
import {
  SENSITIVE,
  unmarkDeep
} from "./language-values-marks.js";
import {
  DYNAMIC,
  formatNumber,
  isKeyed,
  isSequence
} from "./language-values-construct.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  quote
} from "./language-quote.js";

// src/render/secret-finder.ts
var MIN_SECRET_LENGTH = 4;
var MIN_EMBEDDED_LENGTH = 6;
var MIN_FRAGMENT_LENGTH = 10;
var MAX_ESCAPE_LAYERS = 3;
var KEYWORDS = /* @__PURE__ */ new Set(["true", "false", "null"]);
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var SecretFinder = class {
  #spellings = /* @__PURE__ */ new Set();
  /** The lengths of the spellings that start alike, longest first. */
  #lengths = /* @__PURE__ */ new Map();
  constructor(secrets) {
    for (const secret of new Set(secrets)) {
      if (secret.trim().length < MIN_SECRET_LENGTH || KEYWORDS.has(secret)) continue;
      for (const spelling of spellingsOf(secret)) this.#add(spelling);
    }
    for (const lengths of this.#lengths.values()) lengths.sort((a, b) => b - a);
  }
  /** Secrets that overlap are replaced as one, so that no part of either is left. */
  replace(text, replacement) {
    if (this.#spellings.size === 0) return text;
    let result = "";
    let start = 0;
    let end = 0;
    for (let index = 0; index + MIN_SECRET_LENGTH <= text.length; index++) {
      const length = this.#lengthAt(text, index, end - index);
      if (length === void 0) continue;
      if (index >= end) {
        result += (end > start ? replacement(text.slice(start, end)) : "") + text.slice(end, index);
        start = index;
      }
      end = index + length;
    }
    return end === 0 ? text : result + replacement(text.slice(start, end)) + text.slice(end);
  }
  #add(spelling) {
    if (spelling.length < MIN_SECRET_LENGTH) return;
    this.#spellings.add(spelling);
    const start = startOf(spelling, 0);
    const lengths = this.#lengths.get(start) ?? [];
    if (!lengths.includes(spelling.length)) this.#lengths.set(start, [...lengths, spelling.length]);
  }
  #lengthAt(text, index, longerThan) {
    return this.#lengths.get(startOf(text, index))?.find((length) => {
      if (length <= longerThan || index + length > text.length) return false;
      if (!this.#spellings.has(text.slice(index, index + length))) return false;
      return length >= MIN_EMBEDDED_LENGTH || !WORD_CHARACTER.test(text.charAt(index - 1) + text.charAt(index + length));
    });
  }
};
function startOf(text, index) {
  let hash = 0;
  for (let offset = 0; offset < MIN_SECRET_LENGTH; offset++)
    hash = hash * 131 + text.charCodeAt(index + offset) & 1073741823;
  return hash;
}
function spellingsOf(secret) {
  const bytes = Buffer.from(secret);
  const lines = secret.includes("\n") ? secret.split("\n").map((line) => line.trim()) : [];
  return /* @__PURE__ */ new Set([
    ...escapedSpellings(secret),
    secret.trim(),
    secret.normalize(),
    encodeURIComponent(bytes.toString()),
    bytes.toString("base64"),
    ...[...lines, ...embeddedBase64(bytes)].filter((fragment) => fragment.length >= MIN_FRAGMENT_LENGTH)
  ]);
}
function escapedSpellings(secret) {
  const spellings = /* @__PURE__ */ new Set([secret]);
  for (let layer = 0; layer < MAX_ESCAPE_LAYERS; layer++) {
    const count = spellings.size;
    for (const text of [...spellings]) {
      const json = JSON.stringify(text);
      const htmlSafe = json.replace(
        /[<>&\u2028\u2029]/g,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
      );
      for (const literal of [json, htmlSafe, quote(text), quoted(text)]) spellings.add(literal.slice(1, -1));
    }
    if (spellings.size === count) break;
  }
  return spellings;
}
function embeddedBase64(bytes) {
  return [0, 1, 2].map((skipped) => bytes.toString("base64", skipped, bytes.length - (bytes.length - skipped) % 3));
}

// src/render/secrets.ts
var HIDDEN = "(sensitive value)";
var MIN_FIELD_LENGTH = 10;
var MIN_CREDENTIAL_LENGTH = 8;
var CREDENTIAL_NAME = /(?:^|_)(?:TOKEN|SECRETS?|PASS(?:WORD|WD|PHRASE)?|CREDENTIALS?|(?:API|ACCESS|PRIVATE|ACCOUNT|ENCRYPTION|SAS)_?KEY|CONNECTION_STRING|PAT|JWT)(?:_|$)|(?:_KEY|PASSWORD)$/i;
var LOCATION_NAME = /_(?:FILE|PATH|DIR|URL|URI|NAME|ARN|ENDPOINT)$/i;
var URL_PASSWORD = /^[a-z][a-z0-9+.-]*:\/\/[^/\s:@]*:([^/\s]+)@/i;
var TOKEN = /\u{F0000}\d+\u{F0001}/gu;
var PLAIN_NAME = /^[a-z][a-z_-]{0,15}$/;
var ADDRESS_KEY = /\["((?:[^"\\]|\\.)*)"\]/g;
var Secrets = class {
  #all;
  #named;
  #tokens = /* @__PURE__ */ new Map();
  /** `marked` come from values. `named` were given as secrets, and are hidden even where they are a plain name. */
  constructor(marked, named = []) {
    this.#all = new SecretFinder([...marked, ...named]);
    this.#named = new SecretFinder([...marked.filter((secret) => !PLAIN_NAME.test(secret)), ...named]);
  }
  scrub(text) {
    return this.#all.replace(text, () => HIDDEN);
  }
  /** For an address or a path. A sensitive "production" must not blot out `module.production`. */
  scrubName(text) {
    return this.#named.replace(
      text.replace(ADDRESS_KEY, (_, key) => `["${this.scrub(key)}"]`),
      () => HIDDEN
    );
  }
  /** Gives each secret a token of its own, so that texts still differ exactly where they did. */
  tokenize(text) {
    return this.#all.replace(text, (found) => {
      const token = this.#tokens.get(found) ?? `\u{F0000}${this.#tokens.size}\u{F0001}`;
      this.#tokens.set(found, token);
      return token;
    });
  }
};
function withoutTokens(text) {
  return text.replace(TOKEN, HIDDEN);
}
function createScrubber(secrets) {
  const finder = new SecretFinder(secrets);
  return (text) => finder.replace(text, () => HIDDEN);
}
function secretsOf(plan) {
  const found = /* @__PURE__ */ new Set();
  const outputs = [...plan.outputs, ...plan.components.flatMap((component) => component.outputs)];
  for (const changes of [plan.changes, plan.drift, plan.deferred.map(({ change }) => change), outputs]) {
    for (const { before, after } of changes) {
      collect(before, found);
      if (after !== before) collect(after, found);
    }
  }
  for (const value of plan.variables.values()) collect(value, found);
  for (const { priorState } of plan.components) collectFromState(priorState, plan.schemas, found);
  return [...found];
}
function secretsOfState(state, schemas) {
  const found = /* @__PURE__ */ new Set();
  collectFromState(state, schemas, found);
  return [...found];
}
function secretsOfValues(values) {
  const found = /* @__PURE__ */ new Set();
  for (const value of values) collect(value, found);
  return [...found];
}
function credentialsIn(environment) {
  return Object.entries(environment).flatMap(([name, value = ""]) => {
    const isCredential = CREDENTIAL_NAME.test(name) && !LOCATION_NAME.test(name);
    if (isCredential && value.length >= MIN_CREDENTIAL_LENGTH) return [value, ...fieldsOf(value)];
    return URL_PASSWORD.exec(value)?.[1] ?? [];
  });
}
function collectFromState(state, schemas, found) {
  for (const value of state.outputs.values()) collect(value, found);
  for (const object of state.objects.values()) {
    const schema = schemaOf(schemas, object);
    if (object.sensitivePaths.length > 0 || schema && hasSensitive(schema.block)) {
      collect(storedValue(object, schema), found);
    }
  }
}
function collect(value, found, isInsideSecret = false) {
  if (!isInsideSecret && (value.deepMarks & SENSITIVE) === 0) return;
  const isSecret = isInsideSecret || (value.marks & SENSITIVE) !== 0;
  if ("items" in value) for (const item of value.items) collect(item, found, isSecret);
  else if ("entries" in value) for (const item of value.entries.values()) collect(item, found, isSecret);
  else if (value.kind === "number") found.add(formatNumber(value.value));
  else if (value.kind === "string" && !found.has(value.value)) {
    for (const text of [value.value, ...fieldsOf(value.value)]) found.add(text);
  }
}
function fieldsOf(text) {
  if (!/^\s*[{[]/.test(text)) return [];
  const fields = [];
  try {
    JSON.parse(text, (_, field) => {
      if (typeof field === "string" && field.length >= MIN_FIELD_LENGTH) fields.push(field);
    });
  } catch {
  }
  return fields;
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/render/diff/align.ts
var MAX_EDITS = 1e3;
function alignByContent(before, after, canPair = () => false) {
  const pairs = [];
  let from = 0;
  let to = 0;
  for (const [nextFrom, nextTo] of [...commonPositions(before, after), [before.length, after.length]]) {
    for (; from < nextFrom; from++) pairs.push([from, to < nextTo && canPair(from, to) ? to++ : void 0]);
    while (to < nextTo) pairs.push([void 0, to++]);
    if (from < before.length) pairs.push([from++, to++]);
  }
  return pairs;
}
function alignByPosition(beforeLength, afterLength) {
  return Array.from({ length: Math.max(beforeLength, afterLength) }, (_, index) => [
    index < beforeLength ? index : void 0,
    index < afterLength ? index : void 0
  ]);
}
function alignByMembership(before, after) {
  const positions = new Map(after.map((key, index) => [key, index]));
  const pairs = before.map((key, index) => [index, positions.get(key)]);
  const kept = new Set(pairs.map(([, index]) => index));
  return [...pairs, ...after.flatMap((_, index) => kept.has(index) ? [] : [[void 0, index]])];
}
function commonPositions(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const common = [];
  const keep = (from, to, count) => {
    for (let offset = 0; offset < count; offset++) common.push([from + offset, to + offset]);
  };
  keep(0, 0, head);
  if (head + tail < shorter) {
    const [left, right] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
    let [from, to] = [head, head];
    for (const { added, removed, count } of diffArrays(left, right, { maxEditLength: MAX_EDITS }) ?? []) {
      if (!added && !removed) keep(from, to, count);
      if (!added) from += count;
      if (!removed) to += count;
    }
  }
  keep(before.length - tail, after.length - tail, tail);
  return common;
}

// src/render/diff/tree.ts
function actionBetween(before, after, isSame) {
  if (before === void 0) return after === void 0 ? "none" : "create";
  if (after === void 0) return "delete";
  return isSame() ? "none" : "update";
}

// src/render/diff/strings.ts
function stringLiteral(text) {
  const shown = withoutTokens(text);
  return shown === HIDDEN && shown !== text ? HIDDEN : quoted(shown);
}
function attributeName(name) {
  return /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name) && printable(name) === name ? name : quoted(withoutTokens(name));
}
function jsonDocument(text) {
  if (text === void 0 || text[0] !== "{" && text[0] !== "[") return void 0;
  try {
    const document = impliedValue(parseJson(text));
    const colons = text.replace(/\\./g, "").replace(/"[^"]*"|[^":]+/g, "");
    return colons.length === keyCount(document) ? document : void 0;
  } catch {
    return void 0;
  }
}
function keyCount(value) {
  const children = "entries" in value ? [...value.entries.values()] : "items" in value ? value.items : [];
  return children.reduce((total, child) => total + keyCount(child), "entries" in value ? children.length : 0);
}
function plainStringContent(before, after) {
  if (before?.includes("\n") || after?.includes("\n")) {
    const lines = lineDiff(before, after);
    const hidesTheChange = before !== void 0 && after !== void 0 && before !== after && looksSame(before, after);
    if (!hidesTheChange) return { kind: "lines", lines };
  }
  return {
    kind: "scalar",
    before: before === void 0 ? void 0 : stringLiteral(before),
    after: after === void 0 ? void 0 : stringLiteral(after)
  };
}
function looksSame(before, after) {
  return before.trim().replaceAll("\r\n", "\n") === after.trim().replaceAll("\r\n", "\n");
}
function lineDiff(before, after) {
  const [left = [], right = []] = [before, after].map((text) => text?.trim().split("\n"));
  const shown = (line = "") => printable(withoutTokens(line.replace(/\r$/, "")));
  if (before === void 0 || after === void 0) {
    return [...left, ...right].map((line) => ({ action: "none", text: shown(line) }));
  }
  return alignByContent(left, right).map(([from, to]) => {
    if (from === void 0) return { action: "create", text: shown(right[to ?? 0]) };
    return { action: to === void 0 ? "delete" : "none", text: shown(left[from]) };
  });
}

// src/render/diff/values.ts
var UNTYPED = { type: DYNAMIC };
var NO_PATHS = [];
function diffValues(sides, shape, settings) {
  const { before, after } = sides;
  const concealed = concealedDiff(sides, false);
  if (concealed !== void 0) return concealed;
  if (after?.kind === "unknown") {
    const known = before && before.kind !== "null" ? oneSide({ before }, shape, settings) : void 0;
    const action = before === void 0 ? "create" : "update";
    return { kind: "unknown", before: known, isBlock: false, action, forcesReplacement: sides.forcing.length > 0 };
  }
  if (before !== void 0 && after !== void 0 && sortOf(before) !== sortOf(after)) {
    return retyped(oneSide({ before }, shape, settings), oneSide({ after }, shape, settings), sides);
  }
  const present2 = after ?? before;
  if (present2 !== void 0 && isSequence(present2)) return sequenceDiff(sides, shape, settings);
  if (present2 !== void 0 && isKeyed(present2)) return keyedDiff(sides, shape, settings);
  return scalarDiff(sides, settings);
}
function concealedDiff({ before, after, forcing }, isBlock) {
  const [was, is] = [isSensitive(before), isSensitive(after)];
  if (!was && !is) return void 0;
  const hasBoth = before !== void 0 && after !== void 0;
  const sameValue = hasBoth && !after.hasUnknown && isSameData(before, after);
  const marking = !hasBoth || was === is ? "kept" : is ? "gained" : "lost";
  const action = actionBetween(before, after, () => sameValue && marking === "kept");
  return { kind: "sensitive", marking, sameValue, isBlock, action, forcesReplacement: forcing.length > 0 };
}
function containerDiff(sides, content, children) {
  const action = actionBetween(sides.before, sides.after, () => children.every((child) => child.action === "none"));
  return { ...content, action, forcesReplacement: endsHere(sides.forcing) };
}
function attributeMembers(sides, schemas, settings, isUnset2 = (value) => value.kind === "null") {
  const members = [];
  for (const name of schemas === void 0 ? keysOf(sides) : [...schemas.keys()].sort(compareStrings)) {
    const member = sidesAt(sides, name);
    const [before, after] = [member.before, member.after].map((side) => side && isUnset2(side) ? void 0 : side);
    if (before === void 0 && after === void 0) continue;
    const shape = schemas?.get(name);
    const diff = diffValues({ before, after, forcing: member.forcing }, shape ?? { type: void 0 }, settings);
    const shownName = attributeName(schemas === void 0 ? settings.secrets.tokenize(name) : name);
    const computed = shape?.optional ? "by default" : "always";
    members.push({ name: shownName, diff, computed: shape?.computed ? computed : void 0 });
  }
  return members;
}
function sidesAt({ before, after, forcing }, key) {
  const leadsHere = ([step]) => step?.kind === "attribute" && step.name === key || step?.kind === "key" && step.key === key;
  return {
    before: before && isKeyed(before) ? before.entries.get(key) : void 0,
    after: after && isKeyed(after) ? after.entries.get(key) : void 0,
    forcing: forcing.length === 0 ? NO_PATHS : forcing.filter(leadsHere).map((path) => path.slice(1))
  };
}
function keysOf({ before, after }) {
  const [left = [], right = []] = [before, after].map((side) => side && isKeyed(side) ? [...side.entries.keys()] : []);
  return [.../* @__PURE__ */ new Set([...left, ...right])].sort(compareStrings);
}
function itemsOf(value) {
  return value && isSequence(value) ? value.items : [];
}
function itemSides(sides, [from, to]) {
  const leadsHere = ([step]) => step?.kind === "index" && step.index === (to ?? from);
  return {
    before: from === void 0 ? void 0 : itemsOf(sides.before)[from],
    after: to === void 0 ? void 0 : itemsOf(sides.after)[to],
    forcing: sides.forcing.length === 0 ? NO_PATHS : sides.forcing.filter(leadsHere).map((path) => path.slice(1))
  };
}
function setPairs({ before, after }) {
  if (before === void 0 || after === void 0) return alignByPosition(itemsOf(before).length, itemsOf(after).length);
  return alignByMembership(itemsOf(before).map(canonicalText), itemsOf(after).map(canonicalText));
}
function endsHere(forcing) {
  return forcing.some((path) => path.length === 0);
}
function forcedIfChanged(diff, isForced) {
  return isForced && diff.action !== "none" ? { ...diff, forcesReplacement: true } : diff;
}
function oneSide({ before, after }, shape, settings) {
  return diffValues({ before, after, forcing: NO_PATHS }, shape, settings);
}
function retyped(before, after, { forcing }) {
  const common = { action: "update", forcesReplacement: forcing.length > 0 };
  if (before.kind !== "scalar" || after.kind !== "scalar") return { kind: "retyped", before, after, ...common };
  return { kind: "scalar", before: before.before, after: after.after, ...common };
}
function isSensitive(value) {
  return value !== void 0 && (value.marks & SENSITIVE) !== 0;
}
function isSameData(a, b) {
  return a === b || canonicalText(unmarkDeep(a)) === canonicalText(unmarkDeep(b));
}
function sortOf(value) {
  if (isSequence(value)) return "sequence";
  return isKeyed(value) ? "keyed" : value.kind;
}
function scalarDiff(sides, settings) {
  const [before, after] = [sides.before, sides.after].map((side) => side && settings.secrets.tokenize(scalarText(side)));
  const action = actionBetween(before, after, () => before === after);
  const common = { action, forcesReplacement: sides.forcing.length > 0 };
  if ((sides.after ?? sides.before)?.kind !== "string") {
    return { kind: "scalar", before: before && withoutTokens(before), after: after && withoutTokens(after), ...common };
  }
  const [left, right] = [jsonDocument(before), jsonDocument(after)];
  if (left === void 0 && right === void 0) return { ...plainStringContent(before, after), ...common };
  if (before !== void 0 && left === void 0 || after !== void 0 && right === void 0) {
    const [gone, come] = [{ before: sides.before }, { after: sides.after }];
    return retyped(oneSide(gone, UNTYPED, settings), oneSide(come, UNTYPED, settings), sides);
  }
  return { kind: "json", document: oneSide({ before: left, after: right }, UNTYPED, settings), ...common };
}
function scalarText(value) {
  if (value.kind === "string") return value.value;
  if (value.kind === "number") return formatNumber(value.value);
  if (value.kind === "bool") return String(value.value);
  return value.kind === "unknown" ? "(known after apply)" : "null";
}
function itemShape({ type, nested }, index = 0) {
  if (nested !== void 0) return { type: void 0, nested: { nesting: "single", attributes: nested.attributes } };
  if (type === void 0) return { type };
  if (type.kind === "tuple") return { type: type.elements[index] ?? DYNAMIC };
  return "element" in type ? { type: type.element } : UNTYPED;
}
function sequenceDiff(sides, shape, settings) {
  const isSet = shape.type?.kind === "set";
  const isNested = shape.nested !== void 0;
  const isForcedSet = isSet && sides.forcing.length > 0;
  const items = (isSet ? setPairs(sides) : listPairs(sides, shape, settings)).map((pair) => {
    const item = itemSides(isSet ? { ...sides, forcing: NO_PATHS } : sides, pair);
    return forcedIfChanged(diffValues(item, itemShape(shape, pair[1] ?? pair[0]), settings), isForcedSet && isNested);
  });
  const diff = containerDiff(sides, { kind: "sequence", items, ordered: !isSet && !isNested }, items);
  return isSet ? { ...diff, forcesReplacement: isForcedSet && !items.some((item) => item.forcesReplacement) } : diff;
}
function listPairs(sides, shape, settings) {
  const [before, after] = [itemsOf(sides.before), itemsOf(sides.after)];
  const isPositional = shape.nested !== void 0 || shape.type?.kind === "tuple" || settings.equalLengthsByPosition && before.length === after.length;
  if (isPositional || before.length === 0 || after.length === 0) return alignByPosition(before.length, after.length);
  const isObject = (item) => item !== void 0 && isKeyed(item) && itemShape(shape).type?.kind !== "map";
  const keyOf = (item) => canonicalText(unmarkDeep(item));
  return alignByContent(
    before.map(keyOf),
    after.map(keyOf),
    (from, to) => isObject(before[from]) && isObject(after[to])
  );
}
function keyedDiff(sides, shape, settings) {
  const { type, nested } = shape;
  const isMap = nested === void 0 ? type?.kind === "map" : nested.nesting === "map";
  const members = isMap || type?.kind === "dynamic" && nested === void 0 ? keysOf(sides).map((key) => {
    const shown = settings.secrets.tokenize(key);
    const diff = diffValues(sidesAt(sides, key), itemShape(shape), settings);
    return { name: isMap ? quoted(withoutTokens(shown)) : attributeName(shown), diff };
  }) : attributeMembers(sides, nested?.attributes ?? attributeShapes(type), settings);
  const children = members.map(({ diff }) => diff);
  return containerDiff(sides, { kind: isMap ? "map" : "object", members, nested: nested !== void 0 }, children);
}
function attributeShapes(type) {
  if (type?.kind !== "object") return void 0;
  return new Map([...type.attributes].map(([name, attribute]) => [name, { type: attribute }]));
}

// src/render/diff/blocks.ts
var WRITE_ONLY = "(write-only attribute)";
function diffResource(change, schemas, settings) {
  const before = present(change.before);
  const after = change.action === "forget" ? before : present(change.after);
  const sides = { before, after, forcing: change.replacePaths };
  const schema = schemaOf(schemas, change)?.block;
  const diff = diffBlock(sides, schema, settings);
  const hidesTheChange = diff.action === "none" && change.action === "update";
  return hidesTheChange ? diffBlock(sides, schema, { ...settings, showsEmptyStrings: true }) : diff;
}
function diffOutput({ action, before, after }, settings) {
  const sides = {
    before: present(before),
    after: action === "create" || before.kind === "null" ? after : present(after)
  };
  return diffValues({ ...sides, forcing: [] }, UNTYPED, settings);
}
function diffBlock(sides, schema, settings) {
  const hidden = concealedDiff(sides, true);
  if (hidden !== void 0) return hidden;
  if (sides.after?.kind === "unknown") return unknownBlock(sides);
  const attributes = attributeMembers(
    sides,
    schema?.attributes,
    settings,
    settings.showsEmptyStrings ? void 0 : isUnset
  );
  const writeOnly = writeOnlyMembers(sides, schema);
  if (writeOnly.length > 0) attributes.push(...writeOnly);
  const blocks = [...schema?.blocks ?? []].sort(([a], [b]) => compareStrings(a, b)).map(([name, nested]) => nestedBlocks(name, sidesAt(sides, name), nested, settings)).filter((group) => group.length > 0);
  attributes.sort((a, b) => compareStrings(a.name, b.name));
  const children = [...attributes, ...blocks.flat()].map(({ diff }) => diff);
  return containerDiff(sides, { kind: "block", attributes, blocks }, children);
}
function present(value) {
  return value?.kind === "null" ? void 0 : value;
}
function isUnset(value) {
  return value.kind === "null" || value.kind === "string" && value.value === "";
}
function writeOnlyMembers({ before, after }, schema) {
  const members = [];
  for (const [name, { writeOnly }] of schema?.attributes ?? []) {
    if (!writeOnly) continue;
    const action = actionBetween(before, after, () => true);
    const sides = { before: before && WRITE_ONLY, after: after && WRITE_ONLY };
    members.push({ name, diff: { kind: "scalar", ...sides, action, forcesReplacement: false } });
  }
  return members;
}
function unknownBlock({ before, forcing }) {
  const action = before === void 0 ? "create" : "update";
  return { kind: "unknown", before: void 0, isBlock: true, action, forcesReplacement: forcing.length > 0 };
}
function nestedBlocks(name, given, nested, settings) {
  const sides = { ...given, before: presentBlocks(given.before, nested), after: presentBlocks(given.after, nested) };
  if (sides.before === void 0 && sides.after === void 0) return [];
  const hidden = concealedDiff(sides, true);
  if (hidden !== void 0) return [{ name, diff: hidden }];
  if (sides.after?.kind === "unknown") {
    const former = nestedBlocks(name, { before: sides.before, after: void 0, forcing: [] }, nested, settings);
    return [{ name, diff: unknownBlock(sides) }, ...former];
  }
  const member = (label, each, isForced) => ({
    name: label,
    diff: forcedIfChanged(diffBlock(each, nested.block, settings), isForced)
  });
  switch (nested.nesting) {
    case "single":
    case "group":
      return [member(name, sides, false)];
    case "list":
      return alignByPosition(itemsOf(sides.before).length, itemsOf(sides.after).length).map(
        (pair) => member(name, itemSides(sides, pair), endsHere(sides.forcing))
      );
    case "set":
      return setPairs(sides).map(
        (pair) => member(name, itemSides({ ...sides, forcing: [] }, pair), sides.forcing.length > 0)
      );
    case "map":
      return keysOf(sides).map(
        (key) => member(`${name} ${quoted(settings.secrets.scrub(key))}`, sidesAt(sides, key), endsHere(sides.forcing))
      );
  }
}
function presentBlocks(value, { nesting }) {
  if (value === void 0 || nesting === "single" || nesting === "group") return present(value);
  const isEmpty = "items" in value && value.items.length === 0 || "entries" in value && value.entries.size === 0;
  return isEmpty ? void 0 : present(value);
}

// src/render/diff/lines.ts
var KNOWN_AFTER_APPLY = "(known after apply)";
var IDENTIFYING = /* @__PURE__ */ new Set(["id", "name", "tags"]);
var TEXT_CONTEXT = 3;
var ITEM_CONTEXT = { members: 5, length: 60 };
var MAX_ONE_LINE_EDIT = 88;
function bodyLines(diff, style, showsUnchanged = false) {
  const writer = new LineWriter(style);
  writer.body(diff, 1, showsUnchanged);
  return writer.lines;
}
function assignmentLines(members, width, style) {
  const writer = new LineWriter(style);
  for (const { name, diff } of members) {
    const head = `${name.padEnd(width)} = `;
    writer.value(diff, {
      level: 0,
      head,
      tail: "",
      symbol: diff.action,
      showsNull: true,
      showsUnchanged: diff.action === "none"
    });
  }
  return writer.lines;
}
function widest(members) {
  return members.reduce((width, { name }) => Math.max(width, name.length), 0);
}
var LineWriter = class {
  lines = [];
  #style;
  #arrow;
  constructor(style) {
    this.#style = style;
    this.#arrow = ` ${style.paint("yellow", "->")} `;
  }
  body(diff, level, showsUnchanged) {
    if (diff.kind === "sensitive") {
      this.#note(level, "# At least one attribute in this block is (or was) sensitive,");
      this.#note(level, "# so its contents will not be displayed.");
    }
    if (diff.kind !== "block") return;
    const inner = { level, tail: "", showsNull: true, showsUnchanged };
    const attributes = this.#shown(diff.attributes, showsUnchanged, level > 1);
    this.#members(attributes, widest(this.#style.brief ? attributes : diff.attributes), inner);
    if (!this.#style.brief) this.#hidden(level, diff.attributes.length - attributes.length, "attribute");
    let hidden = 0;
    let isAfterOthers = diff.attributes.length > 0;
    for (const group of diff.blocks) {
      const shown = group.filter((block) => showsUnchanged || block.diff.action !== "none");
      hidden += group.length - shown.length;
      if (shown.length > 0 && isAfterOthers) this.#blank();
      isAfterOthers ||= shown.length > 0;
      for (const { name, diff: block } of shown) this.value(block, { ...inner, head: `${name} `, symbol: block.action });
    }
    if (hidden === 0 || this.#style.brief) return;
    this.#blank();
    this.#hidden(level, hidden, "block");
  }
  value(diff, place) {
    const forces = diff.forcesReplacement ? this.#style.paint("red", " # forces replacement") : "";
    const showsNull = diff.action === "delete" && place.showsNull && !this.#style.brief;
    const end = showsNull ? this.#style.paint("grey", " -> null") : "";
    switch (diff.kind) {
      case "scalar":
        this.#scalar(diff, place, end + forces);
        break;
      case "sensitive":
        this.#sensitive(diff, place, end, forces);
        break;
      case "unknown":
        this.#unknown(diff, place, forces);
        break;
      case "retyped":
        this.#retyped(diff, place, forces);
        break;
      case "lines":
        this.#enclosed(diff, place, `<<-EOT${forces}`, `EOT${end}`, () => this.#text(diff, place.level + 1));
        break;
      case "json":
        this.#json(diff, place, end, forces);
        break;
      case "sequence":
        if (diff.items.length === 0) this.#single(diff, place, `[]${end}${forces}`);
        else this.#enclosed(diff, place, `[${forces}`, `]${end}`, () => this.#items(diff, place));
        break;
      case "object":
      case "map":
        if (diff.members.length === 0) this.#single(diff, place, `{}${end}${forces}`);
        else this.#enclosed(diff, place, `{${forces}`, `}${end}`, () => this.#keyed(diff, place));
        break;
      case "block":
        if (diff.attributes.length + diff.blocks.length === 0) this.#single(diff, place, `{}${forces}`);
        else
          this.#enclosed(diff, place, `{${forces}`, "}", () => this.body(diff, place.level + 1, place.showsUnchanged));
        break;
    }
  }
  #single(diff, { level, symbol, head, tail }, text) {
    this.lines.push({ level, symbol, tone: diff.action, text: head + text + tail });
  }
  #enclosed(diff, { level, symbol, head, tail }, open, close, inside) {
    const tone = diff.action === "update" ? "none" : diff.action;
    this.lines.push({ level, symbol, tone: diff.forcesReplacement ? diff.action : tone, text: head + open });
    inside();
    this.lines.push({ level, symbol: "none", tone, text: close + tail });
  }
  #scalar(diff, place, suffix) {
    const { before = "null", after = "null" } = diff;
    if (diff.action !== "update") this.#single(diff, place, (diff.action === "delete" ? before : after) + suffix);
    else if (this.#style.brief && place.head.length + before.length + after.length > MAX_ONE_LINE_EDIT) {
      this.#single({ ...diff, action: "delete" }, place, before);
      this.#single({ ...diff, action: "create" }, place, after + suffix);
    } else this.#single(diff, place, before + this.#arrow + after + suffix);
  }
  #sensitive(diff, place, end, forces) {
    if (diff.marking !== "kept") {
      const subject = diff.isBlock ? "block" : "attribute value";
      const [first, second] = diff.marking === "gained" ? ["will be marked as sensitive and will not", "display in UI output after applying this change."] : ["will no longer be marked as sensitive", "after applying this change."];
      const level = place.level - 0.5;
      this.#note(level, `# ${this.#style.paint("yellow", "Warning:")} this ${subject} ${first}`);
      this.#note(level, `# ${second}${diff.sameValue ? " The value is unchanged." : ""}`);
    }
    if (!diff.isBlock) this.#single(diff, place, HIDDEN + end + forces);
    else if (this.#style.brief) this.#single(diff, place, HIDDEN + forces);
    else this.#enclosed(diff, place, `{${forces}`, "}", () => this.body(diff, place.level + 1, false));
  }
  #unknown(diff, place, forces) {
    const { before } = diff;
    if (before === void 0) this.#single(diff, place, KNOWN_AFTER_APPLY + forces);
    else if (before.kind === "scalar") {
      this.#single(diff, place, before.before + this.#arrow + KNOWN_AFTER_APPLY + forces);
    } else if (this.#style.brief) this.#single(diff, place, `\u2026${this.#arrow}${KNOWN_AFTER_APPLY}${forces}`);
    else {
      this.value(before, { ...place, tail: this.#arrow + KNOWN_AFTER_APPLY + forces + place.tail, showsNull: false });
    }
  }
  /** The new side starts on the old side's last line. */
  #retyped({ before, after }, place, forces) {
    this.value(before, { ...place, tail: this.#arrow, showsNull: false });
    const { text = "", symbol = "none" } = this.lines.pop() ?? {};
    this.value(after, { ...place, head: text, symbol, tail: forces + place.tail });
  }
  #text({ lines, action }, level) {
    const isNearChange = (index) => lines.slice(Math.max(0, index - TEXT_CONTEXT), index + TEXT_CONTEXT + 1).some((line) => line.action !== "none");
    let skipped = [];
    const write = (line) => {
      this.lines.push({ level, symbol: line.action, tone: action === "update" ? line.action : action, text: line.text });
    };
    const flush = () => {
      if (skipped.length > 1) this.#note(level, `# (${skipped.length} unchanged lines hidden)`);
      else skipped.forEach(write);
      skipped = [];
    };
    for (const [index, line] of lines.entries()) {
      if (this.#style.brief && action === "update" && !isNearChange(index)) skipped.push(line);
      else {
        flush();
        write(line);
      }
    }
    flush();
  }
  #json(diff, place, end, forces) {
    const { document } = diff;
    const isSpacingOnly = diff.action === "update" && document.action === "none";
    const spacing = diff.forcesReplacement ? " # whitespace changes force replacement" : " # whitespace changes";
    const isEmpty = "members" in document && !document.members.length || "items" in document && !document.items.length;
    if (isEmpty) {
      const text = `jsonencode(${document.kind === "sequence" ? "[]" : "{}"})`;
      this.#single(diff, place, text + end + (isSpacingOnly ? spacing : forces));
    } else if (isSpacingOnly && this.#style.brief) this.#single(diff, place, `jsonencode(\u2026)${spacing}`);
    else if (this.#style.brief) {
      const enclosed = { head: `${place.head}jsonencode(`, tail: `)${place.tail}` };
      this.value({ ...document, forcesReplacement: diff.forcesReplacement }, { ...place, ...enclosed });
    } else {
      const inner = {
        level: place.level + 1,
        head: "",
        tail: "",
        symbol: document.action === "update" ? "update" : "none",
        showsNull: false,
        showsUnchanged: place.showsUnchanged || isSpacingOnly
      };
      this.#enclosed(
        diff,
        place,
        `jsonencode(${isSpacingOnly ? spacing : ""}`,
        `)${end}`,
        () => this.value(document, { ...inner, tail: isSpacingOnly ? "" : forces })
      );
    }
  }
  #items({ items, ordered }, place) {
    const level = place.level + 1;
    const isChanged = (index) => (items[index]?.action ?? "none") !== "none";
    let hidden = 0;
    for (const [index, item] of items.entries()) {
      const isNeighbour = ordered && (isChanged(index - 1) || isChanged(index + 1));
      const isContext = isNeighbour && (!this.#style.brief || item.kind === "scalar");
      if (!place.showsUnchanged && !isChanged(index) && !isContext) {
        hidden++;
        continue;
      }
      if (ordered) {
        this.#hidden(level, hidden, "element");
        hidden = 0;
      }
      const showsUnchanged = place.showsUnchanged || item.action === "none";
      this.value(item, { level, head: "", tail: ",", symbol: item.action, showsNull: false, showsUnchanged });
    }
    this.#hidden(level, hidden, "element");
  }
  #keyed(diff, { level, head, showsUnchanged }) {
    const isMap = diff.kind === "map";
    const showsNull = isMap ? !diff.nested && diff.action !== "delete" : diff.nested;
    const inner = { level: level + 1, tail: isMap && diff.nested ? "," : "", showsNull, showsUnchanged };
    const shown = this.#shown(diff.members, showsUnchanged, head === "");
    this.#members(shown, isMap && diff.nested ? 0 : widest(this.#style.brief ? shown : diff.members), inner);
    if (!this.#style.brief)
      this.#hidden(inner.level, diff.members.length - shown.length, isMap ? "element" : "attribute");
  }
  /** In the comment, what identifies an object stands before what changes in it. */
  #shown(members, showsUnchanged, isItem) {
    if (showsUnchanged) return members;
    if (!this.#style.brief) return members.filter(({ name, diff }) => diff.action !== "none" || IDENTIFYING.has(name));
    const unchanged = members.filter(({ diff }) => diff.action === "none" && diff.kind === "scalar");
    const short = unchanged.filter(
      ({ diff }) => diff.kind === "scalar" && (diff.after ?? "").length <= ITEM_CONTEXT.length
    );
    const context = isItem && short.length <= ITEM_CONTEXT.members ? short : unchanged.filter(({ name }) => /^(?:id|name|sid)$/i.test(name));
    return [...context, ...members.filter(({ diff }) => diff.action !== "none")];
  }
  #members(members, width, place) {
    for (const { name, diff } of members) {
      const showsUnchanged = place.showsUnchanged || !this.#style.brief && IDENTIFYING.has(name);
      this.value(diff, { ...place, head: `${name.padEnd(width)} = `, symbol: diff.action, showsUnchanged });
    }
  }
  #hidden(level, count, noun) {
    if (count === 0) return;
    this.#note(level, this.#style.paint("grey", `# (${count} unchanged ${noun}${count === 1 ? "" : "s"} hidden)`));
  }
  #note(level, text) {
    this.lines.push({ level, symbol: "none", tone: "note", text });
  }
  #blank() {
    if (!this.#style.brief) this.lines.push({ level: -1, symbol: "none", tone: "none", text: "" });
  }
};

export {
  HIDDEN,
  Secrets,
  createScrubber,
  secretsOf,
  secretsOfState,
  secretsOfValues,
  credentialsIn,
  diffValues,
  diffResource,
  diffOutput,
  diffBlock,
  KNOWN_AFTER_APPLY,
  bodyLines,
  assignmentLines,
  widest
};
