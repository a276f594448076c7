/** An exact number: a safe integer as itself, anything else as a binary float that remembers its precision. */
export type Exact = number | BinaryFloat

/** `mantissa * 2 ** exponent`, or an infinity with the sign of `mantissa` when `exponent` is `Infinity`. */
export interface BinaryFloat {
  readonly mantissa: bigint
  readonly exponent: number
  readonly precision: number
}
