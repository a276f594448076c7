import { quote } from '../quote.ts'
import { boolValue, stringValue } from '../values/construct.ts'
import { BOOL, listType, STRING } from '../values/type.ts'
import { bigInteger, builtin, type Family, integer, stringFunction, stringList, text } from './builtin.ts'
import { type FunctionDefinition, FunctionError } from './definition.ts'

interface Address {
  readonly bits: 32 | 128
  readonly value: bigint
}

interface Network extends Address {
  readonly length: number
}

const IPV4_MAPPED = 0xffffn

/** Leading zeros are allowed, and decimal. */
function parseIpv4(written: string): bigint | undefined {
  const octets = written.split('.')
  if (octets.length !== 4 || !octets.every((octet) => /^\d+$/.test(octet) && Number(octet) < 256)) return undefined
  return octets.reduce((value, octet) => (value << 8n) | BigInt(octet), 0n)
}

function parseIpv6(written: string): bigint | undefined {
  const tailStart = written.lastIndexOf(':') + 1
  const tail = parseIpv4(written.slice(tailStart))
  const hexadecimal = tail === undefined ? written : `${written.slice(0, tailStart)}0:0`
  const [before = [], after, surplus] = hexadecimal.split('::').map((half) => (half === '' ? [] : half.split(':')))
  const missing = 8 - before.length - (after?.length ?? 0)
  if (surplus !== undefined || (after === undefined ? missing !== 0 : missing < 1)) return undefined
  const groups = [...before, ...new Array<string>(missing).fill('0'), ...(after ?? [])]
  if (!groups.every((group) => /^0*[0-9a-f]{1,4}$/i.test(group))) return undefined
  return groups.reduce((value, group) => (value << 16n) | BigInt(`0x${group}`), 0n) | (tail ?? 0n)
}

function parseAddress(written: string): Address | undefined {
  const bits = written.includes(':') ? 128 : 32
  const value = bits === 32 ? parseIpv4(written) : parseIpv6(written)
  return value === undefined ? undefined : { bits, value }
}

const sizeOf = ({ bits, length }: Network): bigint => 1n << BigInt(bits - length)
const lastOf = (network: Network): bigint => network.value + sizeOf(network) - 1n

function parseNetwork(written: string, position = 0): Network {
  const [, start = '', digits] = /^([^/]*)\/(\d+)$/.exec(written) ?? []
  const address = parseAddress(start)
  const length = Number(digits)
  if (address === undefined || length > address.bits) {
    throw new FunctionError(`invalid CIDR address: ${quote(written)}`, position)
  }
  const hostBits = BigInt(address.bits - length)
  return { bits: address.bits, value: (address.value >> hostBits) << hostBits, length }
}

const isIpv4 = ({ bits, value }: Address): boolean => bits === 32 || value >> 32n === IPV4_MAPPED

function addressText(address: Address): string {
  const field = (shift: number, mask: bigint): bigint => (address.value >> BigInt(shift)) & mask
  if (isIpv4(address)) return [24, 16, 8, 0].map((shift) => field(shift, 0xffn)).join('.')
  const full = [112, 96, 80, 64, 48, 32, 16, 0].map((shift) => field(shift, 0xffffn).toString(16)).join(':')
  const [longest] = [...full.matchAll(/\b0(:0)+\b/g)].sort((a, b) => b[0].length - a[0].length)
  if (longest === undefined) return full
  const [before, after] = [full.slice(0, longest.index), full.slice(longest.index + longest[0].length)]
  return `${before || ':'}${after || ':'}`
}

function networkText(network: Network): string {
  const length = network.bits === 128 && isIpv4(network) ? Math.max(0, network.length - 96) : network.length
  return `${addressText(network)}/${length}`
}

function extend(network: Network, newBits: number, position: number): Network {
  const length = network.length + newBits
  if (length > network.bits) {
    throw new FunctionError(`a prefix of ${network.length} bits cannot be extended by ${newBits}`, position)
  }
  return { ...network, length }
}

function host(network: Network, number: bigint): string {
  const offset = number < 0n ? sizeOf(network) + number : number
  if (offset < 0n || offset >= sizeOf(network)) {
    throw new FunctionError(`a prefix of ${network.length} bits has no room for a host numbered "${number}"`, 1)
  }
  return addressText({ bits: network.bits, value: network.value + offset })
}

function subnet(network: Network, newBits: number, number: bigint): string {
  if (newBits < 0) throw new FunctionError('the number of new bits cannot be negative', 1)
  const first = extend(network, newBits, 1)
  if (number < 0n || number >> BigInt(newBits) > 0n) {
    throw new FunctionError(`an extension of ${newBits} bits has no room for a subnet numbered "${number}"`, 2)
  }
  return networkText({ ...first, value: first.value + number * sizeOf(first) })
}

function consecutiveSubnets(network: Network, extensions: readonly number[]): string[] {
  let free = network.value
  return extensions.map((newBits, index) => {
    if (newBits < 1) throw new FunctionError('the prefix must be extended by at least one bit', index + 1)
    if (newBits > 32) throw new FunctionError('the prefix may be extended by at most 32 bits', index + 1)
    const extended = extend(network, newBits, index + 1)
    const size = sizeOf(extended)
    const value = ((free + size - 1n) / size) * size
    if (value > lastOf(network)) {
      throw new FunctionError(`no room is left for a subnet with a prefix of ${extended.length} bits`, index + 1)
    }
    free = value + size
    return networkText({ ...extended, value })
  })
}

function netmask(written: string): string {
  const network = parseNetwork(written)
  if (network.bits !== 32) throw new FunctionError(`only IPv4 networks have a netmask: ${quote(written)}`, 0)
  return addressText({ bits: 32, value: (1n << 32n) - sizeOf(network) })
}

function containsNetwork(outer: Network, written: string): boolean {
  const address = parseAddress(written)
  const inner = address === undefined ? parseNetwork(written, 1) : { ...address, length: address.bits }
  if (isIpv4(outer) !== isIpv4(inner)) throw new FunctionError('an IPv4 and an IPv6 address cannot be compared')
  const comparable = (value: bigint): bigint => (isIpv4(outer) ? BigInt.asUintN(32, value) : value)
  return comparable(inner.value) >= comparable(outer.value) && comparable(lastOf(inner)) <= comparable(lastOf(outer))
}

export const CIDR_CONTAINS: FunctionDefinition = builtin({
  parameters: [text('containing_prefix'), text('contained_ip_or_prefix')],
  returns: BOOL,
  mayBeNull: true,
  call: ([outer, inner]) => boolValue(containsNetwork(parseNetwork(outer), inner)),
})

export const NETWORK_FUNCTIONS: Family = {
  cidrhost: builtin({
    parameters: [text('prefix'), bigInteger('hostnum')],
    returns: STRING,
    call: ([prefix, number]) => stringValue(host(parseNetwork(prefix), number)),
  }),
  cidrnetmask: stringFunction(['prefix'], netmask),
  cidrsubnet: builtin({
    parameters: [text('prefix'), integer('newbits'), bigInteger('netnum')],
    returns: STRING,
    call: ([prefix, newBits, number]) => stringValue(subnet(parseNetwork(prefix), newBits, number)),
  }),
  cidrsubnets: builtin({
    parameters: [text('prefix')],
    variadic: integer('newbits'),
    returns: listType(STRING),
    call: ([prefix, ...extensions]) => stringList(consecutiveSubnets(parseNetwork(prefix), extensions)),
  }),
}
