/** Control, direction and other invisible characters, which could move a cursor or disguise what follows. */
const UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu
const UNPRINTABLE_OR_QUOTING = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu

const ESCAPES = new Map([
  ['\x07', '\\a'],
  ['\b', '\\b'],
  ['\f', '\\f'],
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
  ['\v', '\\v'],
  ['"', '\\"'],
  ['\\', '\\\\'],
])

/** One line that shows all of `text`. Tabs stay as they are. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? character : escapeOf(character)))
}

export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map(printable)
}

/** A string as a plan shows it. Unlike in HCL source, `${` stands for itself. */
export function quoted(text: string): string {
  return `"${text.replace(UNPRINTABLE_OR_QUOTING, escapeOf)}"`
}

function escapeOf(character: string): string {
  const code = character.codePointAt(0) ?? 0
  const digits = code.toString(16)
  if (code < 0x80) return ESCAPES.get(character) ?? `\\x${digits.padStart(2, '0')}`
  return code <= 0xffff ? `\\u${digits.padStart(4, '0')}` : `\\U${digits.padStart(8, '0')}`
}

/** `1 change`, `2,000 changes`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${numeral(count)} ${count === 1 ? singular : plural}`
}

export function numeral(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** Breaks at spaces. A word longer than `width` keeps a line to itself. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = []
  let line: string | undefined
  for (const word of text.split(' ')) {
    if (line !== undefined && line.length + 1 + word.length > width) {
      lines.push(line)
      line = undefined
    }
    line = line === undefined ? word : `${line} ${word}`
  }
  return [...lines, line ?? '']
}
