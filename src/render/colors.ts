const CODES = { bold: 1, underline: 4, red: 31, green: 32, yellow: 33, cyan: 36, grey: 90 } as const

export type Color = keyof typeof CODES
export type Paint = (color: Color, text: string) => string

export interface TextOptions {
  readonly color: boolean
}

export const UNPAINTED: Paint = (_, text) => text

export function painter({ color }: TextOptions): Paint {
  return color ? (name, text) => (text === '' ? '' : `\x1b[${CODES[name]}m${text}\x1b[0m`) : UNPAINTED
}
