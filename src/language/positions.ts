import type { Position, Range, SourceFile } from './diagnostics.ts'

interface LineIndex {
  readonly offsets: readonly number[]
  readonly bytes: readonly number[]
}

/** Segmenting is slow, and nobody counts columns along a line of generated text. */
const MAX_SEGMENTED_LENGTH = 2000

const indexes = new WeakMap<SourceFile, LineIndex>()

function lineIndexOf(file: SourceFile): LineIndex {
  const cached = indexes.get(file)
  if (cached) return cached
  const offsets: number[] = []
  const bytes: number[] = []
  let offset = 0
  let byte = 0
  for (const line of file.text.split('\n')) {
    offsets.push(offset)
    bytes.push(byte)
    offset += line.length + 1
    byte += Buffer.byteLength(line) + 1
  }
  indexes.set(file, { offsets, bytes })
  return { offsets, bytes }
}

/** Counts from 1. */
export function lineAt(file: SourceFile, offset: number): number {
  const { offsets } = lineIndexOf(file)
  let low = 1
  let high = offsets.length
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if ((offsets[middle - 1] ?? 0) <= offset) low = middle
    else high = middle - 1
  }
  return low
}

export function positionAt(file: SourceFile, offset: number): Position {
  const { offsets, bytes } = lineIndexOf(file)
  const line = lineAt(file, offset)
  const before = file.text.slice(offsets[line - 1], offset)
  const column = visibleLength(line === 1 ? before.replace(/^\ufeff/, '') : before) + 1
  return { line, column, byte: (bytes[line - 1] ?? 0) + Buffer.byteLength(before) }
}

function visibleLength(text: string): number {
  if (text.length > MAX_SEGMENTED_LENGTH || /^[ -~]*$/.test(text)) return text.length
  return [...new Intl.Segmenter().segment(text)].length
}

/** `main.tf:12`, for a detail that points to a second place. */
export function placeOf({ file, start }: Range): string {
  return `${file.name}:${lineAt(file, start)}`
}
