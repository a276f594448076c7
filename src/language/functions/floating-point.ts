// JavaScript's Math.pow and Math.log can differ from the real tools' in the last bit, which would show as a change.

/** `number` as `fraction * 2 ** exponent`, with the fraction's magnitude in [0.5, 1). */
function split(number: number): [fraction: number, exponent: number] {
  let exponent = Math.floor(Math.log2(Math.abs(number))) + 1
  if (Math.abs(scale(number, -exponent)) < 0.5) exponent--
  return [scale(number, -exponent), exponent]
}

function scale(number: number, exponent: number): number {
  const half = Math.trunc(exponent / 2)
  return number * 2 ** half * 2 ** (exponent - half)
}

export const logarithm = (number: number): number => Math.log(number)

/** The whole part of the exponent is applied by repeated squaring, and the rest through a logarithm. */
export function power(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && !Number.isFinite(exponent))) return 1
  if (base === 0 || !Number.isFinite(base) || Math.abs(exponent) > 2 ** 53) return base ** exponent
  if (Math.abs(exponent) === 0.5) return exponent > 0 ? Math.sqrt(base) : 1 / Math.sqrt(base)

  const whole = Math.ceil(Math.abs(exponent) - 0.5)
  const rest = Math.abs(exponent) - whole
  let result = rest === 0 ? 1 : Math.exp(rest * logarithm(base))
  let resultScale = 0
  let [square, squareScale] = split(base)
  for (let bits = whole; bits > 0; bits = Math.floor(bits / 2)) {
    if (Math.abs(squareScale) > 4096) return base ** exponent
    if (bits % 2 === 1) {
      result *= square
      resultScale += squareScale
    }
    const [fraction, shift] = split(square * square)
    square = fraction
    squareScale = squareScale * 2 + shift
  }
  return exponent < 0 ? scale(1 / result, -resultScale) : scale(result, resultScale)
}
