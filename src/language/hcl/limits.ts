/** In characters. */
export const MAX_SOURCE_LENGTH = 64 * 1024 * 1024

/** Blocks, brackets and template directives inside one another. Everything that walks the tree recurses. */
export const MAX_NESTING = 400

/** Operators and indexes applied one after another, which also deepen the tree. */
export const MAX_CHAIN_LENGTH = 1000

/** Past this many in one file, more messages help nobody. */
export const MAX_SYNTAX_ERRORS = 100
