import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findingJson,
  findingText,
  findingsText,
  groupFindings
} from "./render-finding-text-2.js";
import "./render-colors.js";
import "./runtime.js";
export {
  findingJson,
  findingText,
  findingsText,
  groupFindings
};
