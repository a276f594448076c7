import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  COMMENT_LIMIT,
  SUMMARY_LIMIT,
  noticeMarkdown,
  renderComment,
  renderFailureNote,
  renderSummary
} from "./render-comment-2.js";
import "./plan-unit.js";
import "./render-headline.js";
import "./render-reasons.js";
import "./diff-libesm-diff-array.js";
import "./plan-comparison.js";
import "./render-finding-text-2.js";
import "./render-colors.js";
import "./plan-json-plan-2.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-values-construct.js";
import "./plan-address-steps.js";
import "./plan-counts.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-quote.js";
import "./runtime.js";
export {
  COMMENT_LIMIT,
  SUMMARY_LIMIT,
  noticeMarkdown,
  renderComment,
  renderFailureNote,
  renderSummary
};
