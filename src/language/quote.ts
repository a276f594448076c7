const ESCAPES = new Map([
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\t', '\\t'],
  ['"', '\\"'],
  ['\\', '\\\\'],
  ['${', '$${'],
  ['%{', '%%{'],
])

/** The HCL string literal for `text`, with everything unprintable escaped, as the real tools write instance keys. */
export function quote(text: string): string {
  return `"${text.replace(/["\\]|[$%]\{|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (match) => ESCAPES.get(match) ?? codeEscape(match))}"`
}

function codeEscape(character: string): string {
  const digits = (character.codePointAt(0) ?? 0).toString(16)
  return digits.length <= 4 ? `\\u${digits.padStart(4, '0')}` : `\\U${digits.padStart(8, '0')}`
}
