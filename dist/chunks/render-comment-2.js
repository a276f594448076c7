import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unitTitle
} from "./plan-unit.js";
import {
  countsText,
  hasCaution,
  headline,
  lacksPriorState,
  leadingStatus,
  outcomeKey,
  statusOf,
  unappliedChanges,
  unitCounts
} from "./render-headline.js";
import {
  relevantDrift,
  terminalReason
} from "./render-reasons.js";
import {
  Secrets,
  assignmentLines,
  bodyLines,
  diffOutput,
  diffResource,
  secretsOf,
  widest
} from "./diff-libesm-diff-array.js";
import {
  groupFindings
} from "./render-finding-text-2.js";
import {
  UNPAINTED,
  counted,
  numeral,
  printable,
  printableLines,
  quoted,
  wrapped
} from "./render-colors.js";
import {
  knownJson
} from "./plan-json-plan-2.js";
import {
  pathText
} from "./language-values-convert.js";
import {
  SENSITIVE
} from "./language-values-marks.js";
import {
  changeKey,
  countChanges,
  countResourceChanges,
  isDestructive,
  isPending
} from "./plan-counts.js";
import {
  keyText,
  within
} from "./language-addresses.js";

// src/render/comment/budget.ts
var PRIORITIES = [
  "problem",
  "destructive address",
  "overview",
  "address",
  "destructive body",
  "update body",
  "create body",
  "aside"
];
var LINE_OVERHEAD = 3;
var TELLING_SHARE = 0.25;
function sizeOf(text) {
  return Buffer.byteLength(text);
}
var Budget = class {
  #claims = new Map(PRIORITIES.map((priority) => [priority, []]));
  #frames = [];
  #room = 0;
  /** A heading or a box, which is shown when anything in it is. */
  frame(size, frame) {
    const claim = { priority: "frame", size, frame, isTelling: false, granted: false };
    this.#frames.push(claim);
    return claim;
  }
  part(priority, text, frame, { extra = 0, isTelling = false } = {}) {
    const part = { priority, text, size: sizeOf(text) + LINE_OVERHEAD + extra, frame, isTelling, granted: false };
    this.#claims.get(priority)?.push(part);
    return part;
  }
  /** Grants claims by priority. Once something of one priority does not fit, nothing of a later one is shown. */
  settle(room) {
    for (const claim of [...this.#frames, ...[...this.#claims.values()].flat()]) claim.granted = false;
    this.#room = room;
    for (const [priority, claims] of this.#claims) {
      if (priority === "address" && totalSize(claims) > this.#room) this.#grantTelling();
      const refused = claims.filter((claim) => !this.#grant(claim, this.#room));
      if (refused.length > 0 && priority !== "problem") return;
    }
  }
  refusedCount(...priorities) {
    return priorities.flatMap((priority) => this.#claims.get(priority) ?? []).filter(({ granted }) => !granted).length;
  }
  #grantTelling() {
    const reserved = this.#room * (1 - TELLING_SHARE);
    for (const claim of [...this.#claims.values()].flat())
      if (claim.isTelling) this.#grant(claim, this.#room - reserved);
  }
  #grant(claim, available) {
    const needed = [];
    for (let each = claim; each !== void 0 && !each.granted; each = each.frame) needed.push(each);
    const size = totalSize(needed);
    if (size > available && needed.length > 0) return false;
    for (const each of needed) each.granted = true;
    this.#room -= size;
    return true;
  }
};
function grantedTexts(parts) {
  return parts.filter(({ granted }) => granted).map(({ text }) => text);
}
function totalSize(claims) {
  return claims.reduce((total, { size }) => total + size, 0);
}

// src/render/comment/markdown.ts
var ENTITIES = /* @__PURE__ */ new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"]
]);
var ACTIVE_WORD = /@|#\d|(?<![a-z])(?:gh-\d|www\.)|:\/\/|:[\w+-]+:|\$/i;
var MARKUP = /[\\`*[\]<>&~|#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
function html(text) {
  return printable(text).replace(/[&<>]/g, (character) => ENTITIES.get(character) ?? character);
}
function htmlCode(text) {
  return `<code>${html(text)}</code>`;
}
function code(text) {
  const shown = printable(text);
  if (/^[^`|<\s](?:[^`|<]*[^`|<\s])?$/.test(shown)) return `\`${shown}\``;
  return `<code>${shown.replace(/[^\p{L}\p{N} ."=/,-]/gu, (character) => `&#${character.codePointAt(0)};`)}</code>`;
}
function prose(text) {
  const line = text.trim().split(/\s*\n\s*/).map(
    (each) => each.split(/`([^`]+)`/).map((part, index) => index % 2 === 1 ? code(part) : words(part)).reduce(apart, "")
  ).join("<br>");
  return line.replace(/^[-+=]|^\d+[.)]/, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}
function fenced(language, lines) {
  const text = lines.join("\n");
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}
${text}
${fence}`;
}
function fencedText(language, text) {
  return fenced(language, printableLines(text));
}
function link(label, url) {
  return isWebAddress(url) ? `[${label}](${encoded(url)})` : label;
}
function htmlLink(label, url) {
  return isWebAddress(url) ? `<a href="${html(encoded(url))}">${label}</a>` : label;
}
function alert(kind, content) {
  return `[!${kind}]
${content}`.split("\n").map((line) => line === "" ? ">" : `> ${line}`).join("\n");
}
function fold(summary, content, isOpen = false) {
  return `<details${isOpen ? " open" : ""}><summary>${summary}</summary>

${content}

</details>`;
}
function tableRow(cells) {
  return `| ${cells.join(" | ")} |`;
}
function paragraphs(parts) {
  return parts.filter(Boolean).join("\n\n");
}
function shortened(text, limit) {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return `${text.slice(0, half).replace(new RegExp("\\p{Surrogate}$", "u"), "")} \u2026 ${text.slice(-half).replace(new RegExp("^\\p{Surrogate}", "u"), "")}`;
}
function words(text) {
  return printable(text).replace(/\S+/g, (word) => {
    if (!ACTIVE_WORD.test(word)) return word.replace(MARKUP, (mark) => ENTITIES.get(mark) ?? `\\${mark}`);
    const inner = word.replace(/[.,;]$/, "");
    return code(inner) + word.slice(inner.length);
  });
}
function apart(left, right) {
  return left.endsWith("`") && right.startsWith("`") ? `${left} ${right}` : left + right;
}
function isWebAddress(url) {
  return url !== void 0 && /^https?:\/\//.test(url);
}
function encoded(url) {
  return url.replace(
    /[^\w.~:/?#&=%+,-]/gu,
    (character) => [...Buffer.from(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("")
  );
}

// src/render/comment/page.ts
import { posix } from "node:path";
var MAX_NAMED = 4;
var MAX_NAME_LENGTH = 400;
var MAX_PROSE_LENGTH = 3e3;
var Page = class {
  report;
  limit;
  secrets;
  diffSettings;
  budget = new Budget();
  constructor(report, limit) {
    this.report = report;
    this.limit = limit;
    this.secrets = new Secrets(report.units.flatMap(plansOf).flatMap(secretsOf), report.secrets);
    this.diffSettings = { secrets: this.secrets, equalLengthsByPosition: false };
  }
  get hasSeveralUnits() {
    return this.report.units.length > 1;
  }
  /** An address or a path, scrubbed but not yet escaped. Cutting comes last, so that no secret is cut in two. */
  plainName(text) {
    return shortened(this.secrets.scrubName(text), MAX_NAME_LENGTH);
  }
  plainText(text) {
    return shortened(this.secrets.scrub(text), MAX_PROSE_LENGTH);
  }
  name(text) {
    return code(this.plainName(text));
  }
  prose(text) {
    return prose(this.plainText(text));
  }
  title({ unit }) {
    return this.name(unitTitle(unit));
  }
  titles(units) {
    return firstFew(units, (unit) => this.title(unit));
  }
  /** `label` is plain. A downloaded module is not in the repository, so its lines have no address. */
  source(unit, { file, line }) {
    const { repositoryUrl, commit } = this.report;
    const path = posix.join(unit.directory, file);
    const isLinkable = !/^\.\.\/|(?:^|\/)\.terraform\//.test(path) && !/^[/<]/.test(file) && [unit.directory, file, path].every((each) => this.secrets.scrubName(each) === each);
    const encoded2 = Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
    return {
      label: `${this.plainName(file)}:${line}`,
      url: repositoryUrl && commit && isLinkable ? `${repositoryUrl}/blob/${commit}/${encoded2}#L${line}` : void 0
    };
  }
  sourceLink(unit, at) {
    const { label, url } = this.source(unit, at);
    return link(url !== void 0 && /^[\w./-]+:\d+$/.test(label) ? prose(label) : code(label), url);
  }
};
function plansOf({ plan, fresh, rounds = [] }) {
  return [plan, fresh?.plan, ...rounds.map((round) => round.plan)].filter((each) => each !== void 0);
}
function listOf(items) {
  const shown = grantedTexts(items);
  const missing = items.length - shown.length;
  return [...shown, ...missing > 0 ? [`- \u2026 and ${numeral(missing)} more`] : []].join("\n");
}
function firstFew(items, textOf) {
  const rest = items.length - MAX_NAMED;
  return items.slice(0, MAX_NAMED).map(textOf).join(", ") + (rest > 0 ? ` and ${numeral(rest)} more` : "");
}

// src/render/comment/wording.ts
var CHANGE_KINDS = {
  destroy: { icon: "\u{1F534}", verb: "Destroy", body: "destructive body" },
  replace: { icon: "\u{1F7E0}", verb: "Replace", body: "destructive body" },
  forget: { icon: "\u26AA", verb: "Forget", body: "update body" },
  recreate: { icon: "\u26AA", verb: "Forget and create", body: "update body" },
  update: { icon: "\u{1F7E1}", verb: "Update", body: "update body" },
  create: { icon: "\u{1F7E2}", verb: "Create", body: "create body" },
  import: { icon: "\u{1F535}", verb: "Import", body: "create body" },
  move: { icon: "\u{1F535}", verb: "Move", body: "create body" },
  read: { icon: "\u26AA", verb: "Read", body: "create body" }
};
var KIND_OF_ACTION = {
  delete: CHANGE_KINDS.destroy,
  "delete-then-create": CHANGE_KINDS.replace,
  "create-then-delete": CHANGE_KINDS.replace,
  forget: CHANGE_KINDS.forget,
  "forget-then-create": CHANGE_KINDS.recreate,
  update: CHANGE_KINDS.update,
  create: CHANGE_KINDS.create,
  "no-op": CHANGE_KINDS.move,
  read: CHANGE_KINDS.read
};
var MAX_PATHS_NAMED = 3;
function kindOfAction(action) {
  return KIND_OF_ACTION[action];
}
function kindOf({ action, importing }) {
  return action === "no-op" && importing !== void 0 ? CHANGE_KINDS.import : KIND_OF_ACTION[action];
}
function rankOf(kind) {
  return Object.values(CHANGE_KINDS).indexOf(kind);
}
function destructionReason(change, isDestroyPlan, name) {
  if (change.action !== "delete") {
    const order = change.action === "create-then-delete" ? "; the new one is created first" : "";
    return replacementReason(change, name) + order;
  }
  if (change.deposed !== void 0) return "left over from a replacement that did not finish";
  const { address, component } = change;
  switch (change.reason) {
    case "delete_because_no_resource_config":
      return "no longer in the configuration";
    case "delete_because_no_module":
      return `${name(within(component, address.module.text))} is no longer in the configuration`;
    case "delete_because_no_move_target":
      return `moved here from ${name(change.previousAddress?.text ?? "")}, but this address is not in the configuration`;
    case "delete_because_count_index":
      return `${name("count")} no longer reaches ${name(keyText(address.key))}`;
    case "delete_because_each_key":
      return `its key is no longer in ${name("for_each")}`;
    default:
      return terminalReason(change, name)?.replace(/^because /, "") ?? (isDestroyPlan ? "the plan destroys everything" : "no longer wanted by the configuration");
  }
}
function replacementReason(change, name) {
  if (change.reason === "replace_because_tainted") return "it is tainted, since its creation did not finish";
  if (change.reason === "replace_by_request") return `requested with ${name("replace")}`;
  if (change.reason === "replace_by_triggers") return `something in its ${name("replace_triggered_by")} changes`;
  const paths = [...new Set(change.replacePaths.map((path) => pathText(publicPart(path, change)).replace(/^\./, "")))];
  if (paths.length === 0 || paths.includes("")) return "the provider cannot change it in place";
  const named = paths.slice(0, MAX_PATHS_NAMED).map(name).join(", ");
  return `${named}${paths.length > MAX_PATHS_NAMED ? ` and ${paths.length - MAX_PATHS_NAMED} more` : ""} cannot be changed in place`;
}
function publicPart(path, { before, after }) {
  let sides = [before, after];
  for (const [index, step] of path.entries()) {
    if (step.kind === "element" || sides.some((side) => side && side.marks & SENSITIVE)) return path.slice(0, index);
    sides = sides.map((side) => {
      if (step.kind === "index") return side && "items" in side ? side.items[step.index] : void 0;
      return side && "entries" in side ? side.entries.get(step.kind === "key" ? step.key : step.name) : void 0;
    });
  }
  return path;
}

// src/render/comment/alerts.ts
var BOX_SIZE = 120;
var MAX_ERRORS = 20;
var MAX_EXCERPT_LINES = 8;
var MAX_EXCERPT_WIDTH = 300;
var MAX_UNFINISHED_LISTED = 20;
function noticeMarkdown({ level, text, command }) {
  const content = paragraphs([prose(text), command && fencedText("sh", command)]);
  return level === "note" ? content : alert(level === "caution" ? "CAUTION" : "WARNING", content);
}
function noticesSection(page, levels) {
  const { notices = [], units } = page.report;
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units) {
    for (const notice of unit.notices ?? []) {
      const key = JSON.stringify([notice.level, notice.text, notice.command]);
      if (holders.get(key)?.units.push(unit) === void 0) holders.set(key, { notice, units: [unit] });
    }
  }
  const parts = [...notices.map((notice) => ({ notice, units })), ...holders.values()].filter(({ notice }) => levels.includes(notice.level)).map(({ notice, units: some }) => {
    const prefix = some.length === units.length ? "" : `${page.titles(some)}: `;
    const content = paragraphs([prefix + page.prose(notice.text), commandBlock(page, notice.command)]);
    const text = notice.level === "note" ? content : alert(notice.level === "caution" ? "CAUTION" : "WARNING", content);
    return page.budget.part(notice.level === "note" ? "overview" : "problem", text);
  });
  return () => paragraphs(grantedTexts(parts));
}
function problemSection(page, unit) {
  const { budget } = page;
  const frame = budget.frame(BOX_SIZE);
  const causes = (unit.causes ?? []).map((cause, _, all) => `${all.length > 1 ? "- " : ""}${page.prose(cause)}`);
  const errors = groupFindings(findingsOf(unit, "error"), repeatKey);
  const parts = [
    ...causes.length === 0 ? [] : [budget.part("problem", causes.join("\n"), frame)],
    ...errors.slice(0, MAX_ERRORS).map(
      (group, index) => budget.part(index === 0 ? "problem" : "overview", findingMarkdown(page, unit, group), frame, { extra: 40 })
    )
  ];
  const unfinished = unfinishedItems(page, unit, frame);
  const { nextStep } = unit;
  const nextText = nextStep && paragraphs([`**Next:** ${page.prose(nextStep.text)}`, commandBlock(page, nextStep.command)]);
  const next = nextText === void 0 ? void 0 : budget.part("problem", nextText, frame);
  const status = statusOf(unit);
  const isBad = status === "failed" || status === "refused" || status === "partly-applied" || errors.length > 0;
  const kind = isBad ? "CAUTION" : status === "outdated" || status === "skipped" ? "WARNING" : "IMPORTANT";
  return () => {
    if (!frame.granted) return "";
    const shown = grantedTexts(parts);
    const missing = errors.length + Math.sign(causes.length) - shown.length;
    const content = paragraphs([
      page.hasSeveralUnits && `**In ${page.title(unit)}:**`,
      ...shown,
      missing > 0 && `\u2026 and ${counted(missing, "more error")}.`,
      listOf(unfinished),
      next?.granted && next.text
    ]);
    return alert(kind, content);
  };
}
function dangerSection(page) {
  const frame = page.budget.frame(BOX_SIZE);
  const dangers = page.report.units.flatMap((unit) => {
    const plan = planAhead(unit);
    const guarded = new Set(unit.protectedChanges);
    return (plan?.changes ?? []).filter(isDestructive).map((change) => {
      const isProtected = guarded.has(changeKey(change));
      return { change, isProtected, text: dangerItem(page, unit, change, plan?.mode === "destroy", isProtected) };
    });
  }).sort((a, b) => Number(b.isProtected) - Number(a.isProtected) || Number(isDelete(b)) - Number(isDelete(a)));
  if (dangers.length === 0) return () => "";
  const items = dangers.map(({ text }) => page.budget.part("destructive address", text, frame));
  const destroyed = dangers.filter(isDelete).length;
  const replaced = dangers.length - destroyed;
  const fate = replaced === 0 ? "destroyed" : destroyed === 0 ? "destroyed and created anew" : "destroyed or replaced";
  const isLater = page.report.units.some((unit) => planAhead(unit) !== void 0 && planAhead(unit) !== unit.plan);
  const condition = page.report.purpose === "drift" ? "At the next apply, " : isLater ? "If the new plan is applied, " : "";
  return () => alert(
    isLater ? "WARNING" : "CAUTION",
    `**${condition}${counted(dangers.length, "resource")} will be ${fate}:**
${listOf(items)}`
  );
}
function findingsOf({ plan, findings = [], rounds = [] }, severity) {
  const planned = [plan, ...rounds.map((round) => round.plan)].flatMap((each) => each?.findings ?? []);
  return [.../* @__PURE__ */ new Set([...planned, ...findings])].filter((finding) => finding.severity === severity);
}
function findingMarkdown(page, { unit }, { first, others }) {
  const { summary, detail, address, location } = first;
  const place = [
    location && page.sourceLink(unit, { file: location.file, line: location.start.line }),
    address && page.name(address),
    others.length > 0 && `and ${numeral(others.length)} more like it`
  ].filter(Boolean);
  const title2 = page.prose(summary.trim() || "Error").replace(/^(?!\w)|(?<!\w)$/g, "&#8203;");
  return paragraphs([[`**${title2}**`, ...place].join(" \xB7 "), excerptBlock(page, first), page.prose(detail)]);
}
function repeatKey({ summary, detail, location }) {
  return JSON.stringify([summary, detail, location?.file, location?.start.byte]);
}
function excerptBlock(page, { excerpt }) {
  if (excerpt === void 0 || excerpt.code.trim() === "") return void 0;
  const lines = printableLines(page.secrets.scrub(excerpt.code)).slice(0, MAX_EXCERPT_LINES);
  const indent = Math.min(
    ...lines.map((line) => line.trim() === "" ? line.length + MAX_EXCERPT_WIDTH : line.search(/\S/))
  );
  return fenced(
    "hcl",
    lines.map((line) => shortened(line.slice(indent), MAX_EXCERPT_WIDTH))
  );
}
function commandBlock(page, command) {
  return command && fencedText("sh", page.plainText(command));
}
function unfinishedItems(page, { outcomes = [], rounds = [] }, frame) {
  const all = [...outcomes, ...rounds.flatMap((round) => round.outcomes ?? [])];
  return ["failed", "skipped"].flatMap((status) => {
    const label = status === "failed" ? "Failed" : "Skipped";
    const matching = all.filter((outcome) => outcome.status === status);
    const lines = matching.slice(0, MAX_UNFINISHED_LISTED).map((each) => `- **${label}:** ${page.name(outcomeKey(each))}`);
    if (matching.length > lines.length) lines.push(`- **${label}:** ${numeral(matching.length - lines.length)} more`);
    return lines.map((line) => page.budget.part("overview", line, frame));
  });
}
function planAhead(unit) {
  const status = statusOf(unit);
  const next = unit.rounds?.find((round) => round.status === "awaiting-review")?.plan;
  if (status === "applied" || status === "partly-applied") return next;
  const plan = status === "failed" ? void 0 : unit.fresh?.plan ?? unit.plan;
  return plan?.errored ? void 0 : plan;
}
function isDelete({ change }) {
  return change.action === "delete";
}
function dangerItem(page, unit, change, isDestroyPlan, isProtected) {
  const reason = destructionReason(change, isDestroyPlan, (text) => page.name(text));
  const guard = isProtected ? " **It is protected, so the apply will be refused.**" : "";
  const where = page.hasSeveralUnits ? ` in ${page.title(unit)}` : "";
  return `- **${kindOf(change).verb}** ${page.name(changeKey(change))}${where}: ${reason}.${guard}`;
}

// src/render/comment/differences.ts
var MAX_NAMED_IN_A_LINE = 3;
var MAX_PARTS_NAMED = 5;
var MAX_LISTED = 50;
var HEADING_SIZE = 100;
function sincePreviousSection(page) {
  const compared = page.report.units.filter((unit) => unit.status === "planned" && unit.sincePrevious !== void 0);
  if (compared.length === 0) return () => "";
  const differences = worstFirst(compared.flatMap(({ sincePrevious = [] }) => sincePrevious));
  const named = differences.slice(0, MAX_NAMED_IN_A_LINE).map((difference) => {
    const name = page.name(difference.address);
    if (difference.kind === "dropped") return `no longer ${verbOf(difference.earlierAction)}s ${name}`;
    if (difference.earlierAction === difference.laterAction)
      return `${verbOf(difference.laterAction)}s ${name} differently`;
    return `${difference.kind === "added" ? "also" : "now"} ${verbOf(difference.laterAction)}s ${name}`;
  });
  const rest = differences.length > named.length ? `; and ${numeral(differences.length - named.length)} more` : "";
  const text = `**Since the previous plan:** ${differences.length === 0 ? "the same changes" : named.join("; ") + rest}.`;
  const part = page.budget.part("overview", text);
  return () => part.granted ? part.text : "";
}
function freshDifferencesSection(page, { fresh, plan }, outer) {
  if (fresh === void 0 || plan === void 0) return () => "";
  if (fresh.differences.length === 0) {
    const part = page.budget.part("overview", "The new plan makes the same changes as the reviewed one.", outer);
    return () => part.granted ? part.text : "";
  }
  const frame = page.budget.frame(HEADING_SIZE, outer);
  const lines = worstFirst(fresh.differences).slice(0, MAX_LISTED).map((each) => `- ${differenceText(page, each)}`);
  if (fresh.differences.length > MAX_LISTED)
    lines.push(`- \u2026 and ${numeral(fresh.differences.length - MAX_LISTED)} more`);
  const items = lines.map((line) => page.budget.part("overview", line, frame));
  return () => frame.granted ? `**How the new plan differs from the reviewed one:**
${listOf(items)}` : "";
}
function differenceText(page, difference) {
  const { kind, subject, address, earlierAction, laterAction, parts } = difference;
  const name = page.name(address) + (subject === "deferred" ? " (deferred)" : "");
  if (kind === "added") return `It also ${verbOf(laterAction)}s ${name}.`;
  if (kind === "dropped") return `It no longer ${verbOf(earlierAction)}s ${name}.`;
  if (earlierAction !== laterAction)
    return `It ${verbOf(laterAction)}s ${name}, which was to be ${participleOf(earlierAction)}.`;
  const named = parts.slice(0, MAX_PARTS_NAMED).map((part) => page.name(page.secrets.scrub(part)));
  return `It ${verbOf(laterAction)}s ${name} with a difference in ${named.join(", ")}${parts.length > named.length ? " and more" : ""}.`;
}
function verbOf(action = "no-op") {
  return action === "forget-then-create" ? "recreate" : kindOfAction(action).verb.toLowerCase();
}
function participleOf(action) {
  const verb = verbOf(action);
  return verb === "forget" ? "forgotten" : verb === "read" ? verb : `${verb.replace(/e$/, "")}ed`;
}
function worstFirst(differences) {
  const rank = ({ laterAction, subject }) => laterAction === void 0 || subject !== "resource" ? Number.MAX_SAFE_INTEGER : rankOf(kindOfAction(laterAction));
  return [...differences].sort((a, b) => rank(a) - rank(b));
}

// src/render/comment/footer.ts
var ENGINE_NAMES = {
  builtin: "built-in engine",
  tofu: "OpenTofu",
  terraform: "Terraform"
};
var SHORT_COMMIT = 7;
var FOLD_SIZE = 100;
function footer(page) {
  const { units, commit, repositoryUrl, runUrl, onMerge } = page.report;
  const planned = units.filter(({ plan }) => plan !== void 0);
  const engines = new Set(planned.flatMap(({ plan }) => plan ? ENGINE_NAMES[plan.engine] : []));
  const checkers = new Set(planned.map(({ crossCheckedWith }) => crossCheckedWith));
  const [checker] = checkers.size === 1 ? checkers : [];
  const [only] = units.length === 1 ? units : [];
  const [expiry] = units.flatMap((unit) => statusOf(unit) === "planned" && unit.expiresAt || []).sort();
  const facts = [
    "Planseal",
    commit && `commit ${link(code(commit.slice(0, SHORT_COMMIT)), repositoryUrl && `${repositoryUrl}/commit/${commit}`)}`,
    [...engines].join(" and "),
    checker && `cross-checked: ${ENGINE_NAMES[checker]} agrees`,
    only?.fingerprint && `plan ${page.name(only.fingerprint)}`,
    only?.fresh?.fingerprint && `new plan ${page.name(only.fresh.fingerprint)}`,
    expiry && `expires ${page.prose(expiry.slice(0, 10))}`,
    runUrl && link("run", runUrl)
  ];
  return paragraphs([onMerge && page.prose(onMerge), `<sub>${facts.filter(Boolean).join(" \xB7 ")}</sub>`]);
}
function fingerprintsSection(page) {
  const frame = page.budget.frame(FOLD_SIZE);
  const items = (page.hasSeveralUnits ? page.report.units : []).flatMap(
    (unit) => unit.fingerprint ? page.budget.part("aside", `- ${page.title(unit)}: ${page.name(unit.fingerprint)}`, frame) : []
  );
  return () => frame.granted ? fold("Fingerprints of the plans", listOf(items)) : "";
}
function omissionNote(page) {
  const { budget, report } = page;
  const addresses = budget.refusedCount("destructive address", "address");
  const bodies = budget.refusedCount("destructive body", "update body", "create body");
  const parts = [
    bodies > 0 && counted(bodies, "diff"),
    addresses > 0 && counted(addresses, "address", "addresses"),
    budget.refusedCount("problem", "overview", "aside") > 0 && "other details"
  ].filter(Boolean);
  if (parts.length === 0) return "";
  return `\u2702\uFE0F **Left out for lack of room:** ${parts.join(", ")}. ${fullReportSentence(report.fullReportUrl ?? report.runUrl)}`.trim();
}
function fullReportSentence(url) {
  return url === void 0 ? "" : `See ${link("the full report", url)}.`;
}

// src/render/comment/overview.ts
var STATUS_ICONS = {
  pending: "\u23F3",
  planned: "\u{1F4CB}",
  failed: "\u274C",
  outdated: "\u{1F552}",
  applying: "\u23F3",
  applied: "\u2705",
  "partly-applied": "\u274C",
  refused: "\u26D4",
  skipped: "\u23ED\uFE0F"
};
var COLUMNS = [
  ["destroy", "\u{1F534} Destroy"],
  ["replace", "\u{1F7E0} Replace"],
  ["forget", "Forget"],
  ["change", "\u{1F7E1} Update"],
  ["add", "\u{1F7E2} Create"],
  ["import", "Import"],
  ["move", "Move"],
  ["refresh", "Refresh"],
  ["deferred", "Deferred"]
];
var PLANNED = "Planned";
var TABLE_SIZE = 300;
var MAX_UNFOLDED_QUIET_UNITS = 8;
var GRAPH_COMPONENTS = { min: 3, max: 15 };
function unitsOverview(page) {
  if (!page.hasSeveralUnits) return () => "";
  const { units } = page.report;
  const quiet = units.filter(isQuiet);
  const rows = units.filter((unit) => !isQuiet(unit)).map((unit) => ({ name: link(page.title(unit), unit.url), status: statusCell(unit), counts: unitCounts(unit) }));
  const table = tableSection(page, "Root", rows, void 0);
  const names2 = quiet.map((unit) => page.budget.part("aside", page.title(unit)));
  return () => {
    const shown = grantedTexts(names2);
    const listed = shown.length === quiet.length ? shown.join(", ") : "";
    const line = quiet.length > MAX_UNFOLDED_QUIET_UNITS && listed ? fold(`No changes in ${counted(quiet.length, "root")}`, listed) : `No changes in ${listed || counted(quiet.length, "root")}.`;
    return paragraphs([table(), quiet.length > 0 && line]);
  };
}
function isQuiet(unit) {
  const status = statusOf(unit);
  return (status === "planned" || status === "applied") && countsText(unitCounts(unit)) === "no changes" && !unit.rounds?.length;
}
function componentsOverview(page, plan, frame) {
  const components = inOrder(plan.components.filter(({ address }) => address !== ""));
  if (components.length === 0) return () => "";
  const changes = groupBy(plan.changes, ({ component }) => component);
  const deferred = groupBy(plan.deferred, ({ change }) => change.component);
  const rows = components.map(({ address, action, complete }) => {
    const counts = { ...countResourceChanges(changes.get(address) ?? []), deferred: deferred.get(address)?.length ?? 0 };
    const fate = action === "delete" ? "Removed" : action === "forget" ? "Forgotten" : void 0;
    const state = !complete ? "Needs a later round" : countsText(counts) === "no changes" ? "No changes" : PLANNED;
    return { name: page.name(address), status: fate ?? state, counts };
  });
  const table = tableSection(page, "Component", rows, frame);
  const graph = isWorthDrawing(components) ? page.budget.part("aside", mermaidGraph(page, components), frame) : void 0;
  return () => paragraphs([table(), graph?.granted && graph.text]);
}
function statusCell(unit) {
  const status = statusOf(unit);
  const icon2 = STATUS_ICONS[status];
  switch (status) {
    case "planned": {
      const isOutputsOnly = COLUMNS.every(([name]) => unitCounts(unit)[name] === 0);
      if (unit.plan && lacksPriorState(unit.plan)) return "Planned, with no prior state";
      return isOutputsOnly ? `Planned: ${countsText(unitCounts(unit))}` : PLANNED;
    }
    case "failed":
      return `${icon2} **Plan failed**`;
    case "partly-applied":
      return `${icon2} **${unit.outcomes?.some((outcome) => outcome.status === "done") ? "Partly applied" : "Apply failed"}**`;
    case "refused":
      return `${icon2} **Refused**`;
    case "outdated":
      return `${icon2} **Outdated**`;
    case "pending":
      return `${icon2} Waiting`;
    case "applying":
      return `${icon2} Applying`;
    case "applied":
      return `${icon2} Applied${unit.rounds?.some((round) => round.status === "awaiting-review") ? "; **a round awaits review**" : ""}`;
    case "skipped":
      return `${icon2} Skipped`;
  }
}
function tableSection(page, subject, rows, outer) {
  const columns = COLUMNS.filter(([name]) => rows.some(({ counts }) => counts[name] > 0));
  const hasStatus = rows.some(({ status }) => status !== PLANNED);
  const frame = page.budget.frame(TABLE_SIZE, outer);
  const unlessPlain = (cell) => hasStatus ? [cell] : [];
  const parts = rows.map(({ name, status, counts }) => {
    const cells = columns.map(([column]) => {
      const count = counts[column] === 0 ? "" : numeral(counts[column]);
      return count && (column === "destroy" || column === "replace") ? `**${count}**` : count;
    });
    return page.budget.part("overview", tableRow([name, ...unlessPlain(status), ...cells]), frame);
  });
  return () => {
    if (!frame.granted) return "";
    const shown = grantedTexts(parts);
    const rest = shown.length < rows.length ? [tableRow([`\u2026 and ${numeral(rows.length - shown.length)} more`])] : [];
    const header = tableRow([subject, ...unlessPlain("Status"), ...columns.map(([, label]) => label)]);
    return [header, tableRow([":--", ...unlessPlain(":--"), ...columns.map(() => ":-:")]), ...shown, ...rest].join("\n");
  };
}
function inOrder(components) {
  const byAddress = new Map(components.map((component) => [component.address, component]));
  const ordered = [];
  const visit = (address) => {
    const component = byAddress.get(address);
    if (component === void 0) return;
    byAddress.delete(address);
    component.dependsOn.forEach(visit);
    ordered.push(component);
  };
  for (const { address } of components) visit(address);
  return ordered;
}
function isWorthDrawing(components) {
  if (components.length < GRAPH_COMPONENTS.min || components.length > GRAPH_COMPONENTS.max) return false;
  const isChain = components.every(
    ({ dependsOn }, index) => dependsOn.join() === (components[index - 1]?.address ?? "")
  );
  return !isChain && components.some(({ dependsOn }) => dependsOn.length > 0);
}
function mermaidGraph(page, components) {
  const positions = new Map(components.map(({ address }, index) => [address, index]));
  const nodes = components.map(({ address, complete }, index) => {
    const name = printable(page.plainName(address)).replace(/^component\./, "");
    const label = name.replace(/[^\p{L}\p{N}._-]/gu, (character) => `#${character.codePointAt(0)};`);
    return `  c${index}["${label}${complete ? "" : " (later round)"}"]`;
  });
  const edges = components.flatMap(
    ({ dependsOn, complete }, index) => dependsOn.filter((each) => positions.has(each)).map((each) => `  c${positions.get(each)} ${complete ? "-->" : "-.->"} c${index}`)
  );
  return fenced("mermaid", ["flowchart LR", ...nodes, ...edges]);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === void 0) groups.set(key, [item]);
  }
  return groups;
}

// src/render/comment/bodies.ts
var MARKERS = { create: "+", delete: "-", update: "!", none: " ", note: "#" };
var NAME_LIST_WIDTH = 76;
var BODY_SHARE = 1 / 4;
var LINE_SHARE = 1 / 32;
var BRIEF = { paint: UNPAINTED, brief: true };
function resourceLines(change, diff, isBare) {
  if (diff.kind !== "block") return diffLines(bodyLines(diff, BRIEF), 1);
  const isImport = change.importing !== void 0;
  const keepsIdentity = isImport || !isBare;
  const undecided = diff.attributes.filter(
    (member) => isLeftToProvider(member, change) && !(keepsIdentity && member.name === "id" && member.diff.action === "update")
  );
  const attributes = diff.attributes.filter(
    (member) => !undecided.includes(member) && !repeatsTags(member, diff.attributes) && (keepsIdentity || member.diff.action !== "none")
  );
  const lines = diffLines(bodyLines({ ...diff, attributes }, BRIEF, isImport), 1);
  if (undecided.length === 0) return lines;
  const names2 = wrapped(`known after apply: ${undecided.map(({ name }) => name).join(", ")}`, NAME_LIST_WIDTH);
  return [...lines, ...names2.map((line, index) => `# ${index === 0 ? "" : "  "}${line}`)];
}
function editedNames(change, diff) {
  if (diff.kind !== "block" || change.action !== "update") return [];
  const edited = [...diff.attributes, ...diff.blocks.flat()].filter(
    (member) => member.diff.action !== "none" && !isLeftToProvider(member, change) && !repeatsTags(member, diff.attributes)
  );
  return [...new Set(edited.map(({ name }) => name))];
}
function diffLines(lines, firstLevel) {
  return lines.map(({ level, tone, text }) => {
    const indent = "  ".repeat(Math.max(0, Math.ceil(level) - firstLevel));
    return `${MARKERS[tone]} ${indent}${tone === "note" ? text.replace(/^# /, "") : text}`;
  });
}
function diffBlock(lines, limit) {
  const kept = [];
  let room = limit * BODY_SHARE;
  for (const line of lines) {
    const shown = shortened(line, limit * LINE_SHARE);
    room -= sizeOf(shown) + 1;
    if (room < 0) break;
    kept.push(shown);
  }
  const missing = lines.length - kept.length;
  return fenced("diff", missing === 0 ? kept : [...kept, `# \u2026 ${counted(missing, "more line")} did not fit`]);
}
function isLeftToProvider({ computed, diff }, { action }) {
  if (diff.kind !== "unknown" || diff.forcesReplacement) return false;
  return computed === "always" || computed === "by default" && action !== "update";
}
function repeatsTags({ name, diff }, siblings) {
  const tags = name === "tags_all" ? siblings.find((sibling) => sibling.name === "tags")?.diff : void 0;
  if (tags === void 0 || diff.action === "none" || !("members" in diff) || !("members" in tags)) return false;
  const edits = (members) => JSON.stringify(members.filter((each) => each.diff.action !== "none"));
  return edits(diff.members) === edits(tags.members);
}

// src/render/comment/changes.ts
var MAX_OPEN_GROUPS = 6;
var MAX_OPEN_LINES = 30;
var MAX_OPEN_DESTROY_LINES = 10;
var MAX_UNFOLDED_MEMBERS = 5;
var MAX_EDITS_NAMED = 2;
var MIN_SHORTENED_RUN = 100;
var MIN_TELLING_MEMBERS = 10;
var FOLD_SIZE2 = 60;
var OUTCOME_TAGS = {
  done: " \xB7 done",
  failed: " \xB7 \u274C <b>failed</b>",
  skipped: " \xB7 <b>skipped</b>"
};
function changesSection(page, list) {
  const groups = groupChanges(page, list);
  const candidates = groups.filter(({ first }) => list.mayOpen(first));
  const destructive = candidates.filter(({ first }) => isDestructive(first));
  const startsOpen = ({ kind, first, lines }) => list.mayOpen(first) && (isDestructive(first) ? destructive : candidates).length <= MAX_OPEN_GROUPS && lines.length <= (kind === CHANGE_KINDS.destroy ? MAX_OPEN_DESTROY_LINES : MAX_OPEN_LINES);
  const entries = groups.map((group) => groupSection(page, list, group, startsOpen(group)));
  return () => {
    const texts = entries.map((entry) => entry());
    const missing = groups.reduce((total, { members }, index) => total + (texts[index] ? 0 : members.length), 0);
    const shown = [
      ...texts.filter(Boolean),
      ...missing > 0 ? [`<div>\u2026 and ${counted(missing, "more change")}</div>`] : []
    ];
    return shown.join("\n");
  };
}
function changesSignature(page, plan) {
  const entries = plan.changes.filter(isPending).map((change) => [changeKey(change), change.action, linesOf(page, change, diffOf(page, plan, change), true)]);
  return JSON.stringify(entries);
}
function diffOf(page, plan, change) {
  return diffResource(change, plan.schemas, page.diffSettings);
}
function linesOf(page, change, diff, isBare) {
  return [...remarks(page, change).map((remark) => `# ${remark}`), ...resourceLines(change, diff, isBare)];
}
function groupChanges(page, list) {
  const outcomes = new Map(list.outcomes?.map((outcome) => [outcomeKey(outcome), outcome.status]));
  const groups = /* @__PURE__ */ new Map();
  for (const change of list.changes) {
    const kind = (list.kindOf ?? kindOf)(change);
    const outcome = outcomes.get(changeKey(change));
    const diff = diffOf(page, list.plan, change);
    const bareLines = linesOf(page, change, diff, true);
    const key = [kind.verb, outcome, change.action === "update" ? "" : change.address.type, ...bareLines].join("\n");
    const group = groups.get(key);
    if (group === void 0) {
      const lines = list.isShared ? bareLines : linesOf(page, change, diff, false);
      groups.set(key, { kind, outcome, first: change, members: [change], edited: editedNames(change, diff), lines });
    } else {
      group.members.push(change);
      group.lines = bareLines;
    }
  }
  return [...groups.values()].sort((a, b) => rankOf(kindOf(a.first)) - rankOf(kindOf(b.first)));
}
function remarks(page, change) {
  const { action, importing, previousAddress, component } = change;
  const name = (text) => printable(page.plainName(text));
  const source = importing?.id ? quoted(page.plainText(importing.id)) : importing?.identity && knownJson(importing.identity);
  return [
    previousAddress && action !== "no-op" && `moved from ${name(within(component, previousAddress.text))}`,
    importing && (source ? `imported from ${printable(page.plainText(source))}` : "imported"),
    action === "read" && `read during apply: ${terminalReason(change, name) ?? "its values are not known yet"}`,
    action === "forget" && "leaves the state; the real object is not destroyed",
    action === "forget-then-create" && "the old object leaves the state, and is not destroyed"
  ].filter((remark) => typeof remark === "string");
}
function groupSection(page, list, group, isOpen) {
  const { budget } = page;
  const { kind, first, members, lines } = group;
  const title2 = groupTitle(page, group);
  const sameDeclaration = members.every(({ address }) => address.declaration === first.address.declaration);
  const source = first.declaredAt && sameDeclaration ? page.source(list.unit, first.declaredAt) : void 0;
  const sourceTag = source?.url === void 0 ? "" : ` \xB7 ${htmlLink(htmlCode(source.label), source.url)}`;
  const heading = budget.part(list.priority ?? "address", title2, list.frame, { extra: "<div></div>".length });
  const isTelling = list.priority === void 0 && (isDestructive(first) || members.length >= MIN_TELLING_MEMBERS);
  const body = budget.part(
    list.priority ?? kind.body,
    lines.length === 0 ? "" : diffBlock(lines, page.limit),
    heading,
    {
      extra: FOLD_SIZE2 + sizeOf(sourceTag),
      isTelling
    }
  );
  const memberFrame = budget.frame(2 * FOLD_SIZE2, heading);
  const addresses = (members.length === 1 ? [] : addressRuns(members)).map(
    (run) => budget.part(list.priority ?? "address", `- ${page.name(run)}`, memberFrame)
  );
  return () => {
    if (!heading.granted) return "";
    const listed = memberFrame.granted && listOf(addresses);
    const isLong = addresses.length > MAX_UNFOLDED_MEMBERS && body.granted;
    const content = paragraphs([
      body.granted && body.text,
      listed && (isLong ? fold(`The ${numeral(members.length)} addresses`, listed) : listed)
    ]);
    const summary = title2 + (body.granted ? sourceTag : "");
    return content === "" ? `<div>${summary}</div>` : fold(summary, content, isOpen && body.granted);
  };
}
function groupTitle(page, group) {
  const { kind, edited, outcome } = group;
  const isNamed = edited.length > 0 && edited.length <= MAX_EDITS_NAMED;
  const what = isNamed ? `${edited.map((name) => htmlCode(page.plainText(name))).join(", ")} of ` : "";
  return `${kind.icon} <b>${kind.verb}</b> ${what}${groupSubject(page, group)}${outcome ? OUTCOME_TAGS[outcome] : ""}`;
}
function groupSubject(page, { first, members }) {
  const name = (text) => htmlCode(page.plainName(text));
  if (members.length === 1) return movedAndCurrent(first).map(name).join(" \u2192 ");
  const declarationOf = ({ component, address }) => within(component, address.declaration);
  const count = numeral(members.length);
  if (members.every((member) => declarationOf(member) === declarationOf(first)))
    return `${count} \xD7 ${name(declarationOf(first))}`;
  const isOneType = members.every(({ address }) => address.type === first.address.type);
  return isOneType ? `${count} \xD7 ${name(first.address.type)}` : `${count} resources`;
}
function addressRuns(members) {
  const runs = [];
  for (const member of members) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run !== void 0 && last !== void 0 && follows(member, last)) run.push(member);
    else runs.push([member]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)];
    if (first === void 0 || run.length < MIN_SHORTENED_RUN)
      return run.map((change) => movedAndCurrent(change).join(" \u2192 "));
    return `${changeKey(first)} \u2026 [${String(last?.address.key)}]`;
  });
}
function movedAndCurrent(change) {
  const previous = change.action === "no-op" && change.previousAddress;
  return [...previous ? [within(change.component, previous.text)] : [], changeKey(change)];
}
function follows(change, previous) {
  return typeof previous.address.key === "number" && change.address.key === previous.address.key + 1 && change.address.resource === previous.address.resource && change.component === previous.component && [change, previous].every(({ deposed, previousAddress }) => deposed === void 0 && previousAddress === void 0);
}

// src/render/comment/plan-sections.ts
var FRAME_SIZE = 150;
var MAX_WARNINGS = 30;
var MAX_ALIGNED_NAME = 32;
var DEFERRAL_WORDS = {
  instance_count_unknown: "Which instances exist is not known yet",
  resource_config_unknown: "The provider needs values that are not known yet",
  provider_config_unknown: "The provider's configuration is not known yet",
  absent_prereq: "The provider needs something that does not exist yet",
  deferred_prereq: "These depend on other deferred work"
};
var DRIFT_KINDS = {
  deleted: { icon: "\u{1F534}", verb: "Deleted", body: "update body" },
  changed: { icon: "\u{1F7E1}", verb: "Changed", body: "update body" }
};
function planSection(page, shown) {
  const { plan, frame } = shown;
  const isDriftCheck = page.report.purpose === "drift";
  const sections = [
    scopeSection(page, shown),
    componentsOverview(page, plan, frame),
    ...isDriftCheck ? driftCheckSections(page, shown) : [listSection(page, shown, pendingInOrder(plan))],
    ...plan.mode === "refresh-only" && !isDriftCheck ? [driftList(page, shown, plan.drift)] : [],
    deferredSection(page, shown),
    outputsSection(page, shown),
    ...plan.mode === "refresh-only" || isDriftCheck ? [] : [driftFold(page, shown)]
  ];
  return () => paragraphs(sections.map((section) => section()));
}
function warningsSection(page, unit, outer) {
  const warnings = findingsOf(unit, "warning");
  if (warnings.length === 0) return () => "";
  const groups = groupFindings(warnings, ({ summary: summary2, detail }) => `${summary2}
${detail}`);
  const summary = page.budget.part("overview", `\u26A0\uFE0F ${counted(warnings.length, "warning")}`, outer, { extra: FRAME_SIZE });
  const parts = groups.slice(0, MAX_WARNINGS).map((group) => page.budget.part("update body", findingMarkdown(page, unit, group), summary));
  return () => {
    const texts = grantedTexts(parts);
    const missing = groups.length - texts.length;
    return summary.granted ? fold(summary.text, paragraphs([...texts, missing > 0 && `\u2026 and ${missing} more.`])) : "";
  };
}
function listSection(page, shown, changes, more = {}) {
  return changesSection(page, { ...shown, unit: shown.unit.unit, changes, ...more });
}
function driftList(page, shown, drift, more = {}) {
  const driftKindOf = ({ action }) => action === "no-op" ? CHANGE_KINDS.move : DRIFT_KINDS[action === "delete" ? "deleted" : "changed"];
  return listSection(page, shown, drift, { kindOf: driftKindOf, outcomes: void 0, ...more });
}
function scopeSection(page, { plan, frame }) {
  const sentences = [
    plan.targets.length > 0 && `This plan covers only ${names(page, plan.targets)}.`,
    plan.excludes.length > 0 && `This plan leaves out ${names(page, plan.excludes)}.`
  ].filter(Boolean);
  if (sentences.length === 0) return () => "";
  const part = page.budget.part("overview", sentences.join(" "), frame);
  return () => part.granted ? part.text : "";
}
function names(page, all) {
  return firstFew(all, (name) => page.name(name));
}
function titled(page, shown, text, content) {
  const frame = page.budget.frame(text.length + FRAME_SIZE, shown.frame);
  const section = content({ ...shown, frame });
  return () => frame.granted ? paragraphs([text, section()]) : "";
}
function driftCheckSections(page, shown) {
  const { plan } = shown;
  const outside = plan.drift.filter(({ action }) => action !== "no-op");
  const unapplied = new Set(unappliedChanges(shown.unit));
  const undoing = plan.changes.filter((change) => isPending(change) && !unapplied.has(change));
  return [
    titled(page, shown, "#### Changed outside Planseal", (inner) => driftList(page, inner, outside)),
    titled(
      page,
      shown,
      "#### What the next apply would do about that",
      (inner) => listSection(page, inner, undoing, { mayOpen: () => false })
    ),
    titled(page, shown, "#### Merged but not applied", (inner) => listSection(page, inner, [...unapplied]))
  ];
}
function deferredSection(page, shown) {
  const { deferred } = shown.plan;
  if (deferred.length === 0) return () => "";
  const approval = shown.unit.laterRounds === "within-preview" ? "**Merging approves this work too**, as long as it stays within this preview and destroys nothing." : "**Merging does not approve this work.** It is planned again after the apply, and posted for review.";
  const title2 = `#### Deferred to a later round: ${counted(deferred.length, "change")}

${approval}`;
  return titled(page, shown, title2, (inner) => {
    const groups = groupBy(deferred, ({ reason, waitsFor }) => JSON.stringify([reason, waitsFor]));
    const sections = [...groups.values()].flatMap(
      (entries) => entries.slice(0, 1).map(({ reason, waitsFor }) => {
        const cause = `${DEFERRAL_WORDS[reason]}${waitsFor.length > 0 ? `. Waits for ${names(page, waitsFor)}` : ""}:`;
        const changes = entries.map(({ change }) => change);
        return titled(
          page,
          inner,
          cause,
          (list) => listSection(page, list, changes, { outcomes: void 0, kindOf: laterKindOf })
        );
      })
    );
    return () => paragraphs(sections.map((section) => section()));
  });
}
function laterKindOf(change) {
  const { verb, body } = kindOf(change);
  return { icon: "\u23F3", verb: `${verb} later`, body };
}
function pendingInOrder(plan) {
  const positions = new Map(inOrder(plan.components).map(({ address }, index) => [address, index]));
  const positionOf = ({ component }) => positions.get(component) ?? 0;
  return plan.changes.filter(isPending).sort((a, b) => positionOf(a) - positionOf(b));
}
function outputLines(page, plan) {
  const members = plan.outputs.filter(({ action }) => action !== "no-op").map((output) => ({ name: printable(page.plainName(output.name)), diff: diffOutput(output, page.diffSettings) }));
  return diffLines(assignmentLines(members, Math.min(widest(members), MAX_ALIGNED_NAME), BRIEF), 0);
}
function outputsSection(page, { plan, frame }) {
  const changed = plan.outputs.filter(({ action }) => action !== "no-op");
  if (changed.length === 0) return () => "";
  const named = firstFew(changed, ({ name }) => htmlCode(page.plainName(name)));
  const summary = page.budget.part("overview", `<b>Outputs</b> ${named}`, frame, { extra: FRAME_SIZE });
  const isAllThereIs = !plan.changes.some(isPending);
  const lines = outputLines(page, plan);
  const body = page.budget.part(isAllThereIs ? "update body" : "aside", diffBlock(lines, page.limit), summary);
  const isOpen = isAllThereIs && !page.hasSeveralUnits && lines.length <= MAX_OPEN_LINES;
  return () => {
    if (!summary.granted) return "";
    return body.granted ? fold(summary.text, body.text, isOpen) : `<div>${summary.text}</div>`;
  };
}
function driftFold(page, shown) {
  const { plan } = shown;
  const touched = new Set([...plan.changes.filter(isPending), ...relevantDrift(plan)].map(changeKey));
  const drift = plan.drift.filter((change) => change.action !== "no-op" && touched.has(changeKey(change)));
  if (drift.length === 0) return () => "";
  const text = `${counted(drift.length, "resource")} changed outside Planseal`;
  const summary = page.budget.part("overview", text, shown.frame, { extra: FRAME_SIZE });
  const list = driftList(page, shown, drift, { frame: summary, priority: "aside", mayOpen: () => true });
  return () => summary.granted ? fold(text, list()) : "";
}

// src/render/comment/unit-section.ts
var ROUND_WORDS = {
  applied: "applied",
  "partly-applied": "partly applied",
  "awaiting-review": "awaiting review",
  failed: "could not be planned"
};
var MAX_OPEN_SECTIONS = 2;
var SEPARATORS_SIZE = 60;
var NEVER = () => false;
function unitSections(page) {
  const destroys = ([unit]) => Number(unit?.plan?.changes.some(isDestructive) ?? false);
  const groups = alikeUnits(page).sort((a, b) => destroys(b) - destroys(a));
  const isSmall = groups.filter((units) => !units.every(isQuiet)).length <= MAX_OPEN_SECTIONS;
  return groups.flatMap(
    (units) => units.slice(0, 1).map((unit) => unitSection(page, unit, units, isSmall ? () => true : isDestructive))
  );
}
function alikeUnits(page) {
  const { units, purpose } = page.report;
  const positions = new Map(units.map((unit, index) => [unit, index]));
  const outline = (unit) => purpose !== "drift" && isPlain(unit) ? JSON.stringify([unit.status, unit.plan?.changes.filter(isPending).map(changeKey)]) : String(positions.get(unit));
  const signature = ({ plan }) => plan ? changesSignature(page, plan) + outputLines(page, plan).join("\n") : "";
  return [...groupBy(units, outline).values()].flatMap(
    (group) => group.length === 1 ? [group] : [...groupBy(group, signature).values()]
  );
}
function isPlain(unit) {
  const { plan, fresh, rounds = [] } = unit;
  if (plan === void 0 || plan.kind === "stack" || fresh !== void 0) return false;
  const others = [rounds, plan.deferred, plan.drift, plan.targets, plan.excludes, findingsOf(unit, "warning")];
  return ["planned", "applied"].includes(statusOf(unit)) && others.every((list) => list.length === 0);
}
function unitSection(page, unit, alike, mayOpen) {
  const heading = page.hasSeveralUnits ? `#### ${alike.length > 1 ? "In each of " : ""}${page.titles(alike)}` : "";
  const frame = page.budget.frame(sizeOf(heading) + SEPARATORS_SIZE);
  const common = { unit, frame, mayOpen, isShared: alike.length > 1 };
  const later = [
    ...[...unit.rounds ?? []].reverse().map((round) => roundSection(page, common, round)),
    ...freshSections(page, common)
  ];
  const sections = [...later, reviewedSection(page, common, later.length > 0), warningsSection(page, unit, frame)];
  return () => frame.granted ? paragraphs([heading, ...sections.map((section) => section())]) : "";
}
function roundSection(page, common, { number, status, plan, outcomes }) {
  const title2 = `Round ${number}, ${ROUND_WORDS[status]}`;
  if (plan === void 0 || plan.errored) return titled2(page, common.frame, title2, () => () => "");
  const counts = countsText(countChanges(plan), status === "applied" ? "past" : "future");
  const mayOpen = status === "awaiting-review" ? common.mayOpen : NEVER;
  return titled2(
    page,
    common.frame,
    `${title2}: ${counts}`,
    (frame) => planSection(page, { ...common, frame, plan, mayOpen, outcomes: status === "applied" ? void 0 : outcomes })
  );
}
function freshSections(page, common) {
  const { fresh, plan: reviewed } = common.unit;
  if (fresh === void 0 || fresh.plan.errored) return [];
  const differences = freshDifferencesSection(page, common.unit, common.frame);
  if (fresh.differences.length === 0 && reviewed !== void 0) return [differences];
  const unreviewed = new Set(fresh.differences.map(({ address }) => address));
  const mayOpen = (change) => common.mayOpen(change) && (reviewed === void 0 || unreviewed.has(changeKey(change)));
  const title2 = `The new plan: ${planCounts(fresh.plan)}`;
  return [
    differences,
    titled2(page, common.frame, title2, (frame) => planSection(page, { ...common, frame, plan: fresh.plan, mayOpen }))
  ];
}
function reviewedSection(page, common, isOvertaken) {
  const { unit } = common;
  const { plan } = unit;
  const status = statusOf(unit);
  if (plan === void 0 || plan.errored || status === "failed") return () => "";
  if (status === "planned" || status === "applying") return planSection(page, { ...common, plan });
  const outcomes = status === "partly-applied" ? unit.outcomes : void 0;
  const content = (frame) => planSection(page, { ...common, frame, plan, mayOpen: NEVER, outcomes });
  const title2 = `The ${status === "outdated" ? "outdated" : "reviewed"} plan: ${planCounts(plan)}`;
  if (isOvertaken) {
    const summary = page.budget.part("overview", title2, common.frame, { extra: SEPARATORS_SIZE });
    const section = content(summary);
    return () => summary.granted ? fold(title2, section()) : "";
  }
  const needsTitle = !page.hasSeveralUnits && countsText(unitCounts(unit)) !== "no changes";
  return needsTitle ? titled2(page, common.frame, title2, content) : content(common.frame);
}
function titled2(page, outer, title2, content) {
  const heading = page.budget.part("overview", page.hasSeveralUnits ? `**${title2}**` : `#### ${title2}`, outer);
  const section = content(heading);
  return () => heading.granted ? paragraphs([heading.text, section()]) : "";
}
function planCounts(plan) {
  return countsText(countChanges(plan));
}

// src/render/comment.ts
var COMMENT_LIMIT = 65536;
var SUMMARY_LIMIT = 1024 * 1024;
var NOTE_LIMIT = 8e3;
function renderComment(report, { limit = COMMENT_LIMIT } = {}) {
  const page = new Page(report, limit);
  const ending = footer(page);
  return fitted(page, [
    noticesSection(page, ["caution", "warning"]),
    ...report.units.map((unit) => problemSection(page, unit)),
    dangerSection(page),
    sincePreviousSection(page),
    unitsOverview(page),
    ...unitSections(page),
    noticesSection(page, ["note"]),
    fingerprintsSection(page),
    () => omissionNote(page),
    () => ending
  ]);
}
function renderSummary(report, { limit = SUMMARY_LIMIT } = {}) {
  return renderComment({ ...report, preamble: void 0, fullReportUrl: void 0 }, { limit });
}
function renderFailureNote(report, { commentUrl } = {}) {
  const page = new Page({ ...report, preamble: void 0 }, NOTE_LIMIT);
  const links = [
    commentUrl && link("The plan and the details", commentUrl),
    report.runUrl && link("The run", report.runUrl)
  ];
  return fitted(page, [
    noticesSection(page, ["caution"]),
    ...report.units.map((unit) => problemSection(page, unit)),
    () => links.filter(Boolean).join(" \xB7 ")
  ]);
}
function fitted(page, sections) {
  const { report, budget, limit } = page;
  const top = [report.preamble, title(page)];
  const compose = (room2) => {
    budget.settle(room2);
    return `${paragraphs([...top, ...sections.map((section) => section())])}
`;
  };
  let room = limit - sizeOf(compose(0));
  for (let margin = 1; room >= 0; margin *= 4) {
    const text = compose(room);
    if (sizeOf(text) <= limit) return text;
    room -= sizeOf(text) - limit + margin;
  }
  return `${paragraphs([...top, fullReportSentence(report.fullReportUrl ?? report.runUrl)])}
`;
}
function title(page) {
  const { report } = page;
  const [only] = report.units.length === 1 ? report.units : [];
  const name = only === void 0 ? void 0 : page.title(only);
  return `### ${icon(report)} ${headline(report)}${name === void 0 || name === "`.`" ? "" : ` \xB7 ${name}`}`;
}
function icon(report) {
  const status = leadingStatus(report);
  if (status !== "planned") return STATUS_ICONS[status];
  if (hasCaution(report) || report.units.map(unitCounts).some(({ destroy, replace }) => destroy + replace > 0))
    return "\u26A0\uFE0F";
  return report.units.every(isQuiet) && report.purpose !== "drift" ? "\u2705" : STATUS_ICONS.planned;
}

export {
  noticeMarkdown,
  COMMENT_LIMIT,
  SUMMARY_LIMIT,
  renderComment,
  renderSummary,
  renderFailureNote
};
