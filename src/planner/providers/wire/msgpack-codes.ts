/** MessagePack's first bytes. Wider forms of a kind follow its narrowest one. */
export const CODES = {
  fixedMap: 0x80,
  fixedArray: 0x90,
  fixedString: 0xa0,
  nil: 0xc0,
  false: 0xc2,
  true: 0xc3,
  binary8: 0xc4,
  extension8: 0xc7,
  float32: 0xca,
  float64: 0xcb,
  unsigned8: 0xcc,
  signed8: 0xd0,
  fixedExtension: 0xd4,
  string8: 0xd9,
  array16: 0xdc,
  map16: 0xde,
  negative: 0xe0,
} as const

/** Every extension stands for an unknown value. This one also carries refinements. */
export const REFINED_UNKNOWN = 12
export const REFINEMENT_KEYS = { notNull: 1, prefix: 2, lower: 3, upper: 4, minLength: 5, maxLength: 6 } as const
