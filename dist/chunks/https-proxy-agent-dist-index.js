import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist2 as require_dist
} from "./agent-base-dist-helpers.js";
import "./runtime.js";
export default require_dist();
