import { type Random, seededRandom } from '../../support/random.ts'

/** The text after `value = ` in an output block. Each is a corner of the syntax, valid or not. */
const WRITTEN = [
  ...['1.5e3', '1E+2', '1e-2', '007', '1.e2', '1.', '.5', '1.2.3', '1..2', '1e', '0x10', '1_000', '- -1', '!!true', '-2 * -3'],
  ...['1 + 2 * 3 - 4 / 2 % 3', '1 < 2 == true', 'true || false && false', '1 -1', '2 - 1 - 1', 'true ? 1 : false ? 2 : 3', '!true == false'],
  ...['true ? 1', '1 +', '(1', '1)', '(\n1\n+\n2\n)', '1 +\n2', '1 /* a\nb */ + 2', '1 # note', '1 // note', '1 /* open', '1 & 2', '2 ** 3', '1;', "'a'", '“a”'],
  ...['"\\u00e9\\U0001F600"', '"\\n\\r\\t\\"\\\\"', '"\\x41"', '"\\u12"', '"\\ud800"', '"\\U00110000"', '"\\$"', '"\\', '"a\nb"', '"a', '"e\u0301"', '"\t"'],
  ...['"$${a}"', '"%%{a}"', '"$$${1}"', '"$$$${1}"', '"$$"', '"%%"', '"$"', '"$ ${1}"', '"%${1}"', '"$%{if true}a%{endif}"', '"$${~ a}"', '"100%"', '"$\\n"'],
  ...['"${1}"', '"${[1]}"', '" ${~ 1}"', '"${~ 1 ~}"', '"a\\n ${~ 1 ~} \\tb"', '"${"${"a"}"}"', '"${\n1\n}"', '"${}"', '"${1"', '"${1 2}"', '"${a:b}"', '"${{a = 1}.a}"'],
  ...['"%{if true}a%{else}b%{endif}"', '"%{if false}a%{endif}"', '"%{if true}${1}%{endif}"', '"%{for i, v in ["a"]}${i}${v}%{endfor}"', '"%{for v in []}%{endfor}"'],
  ...['"%{if true}"', '"%{endif}"', '"%{else}"', '"%{if true}%{endfor}"', '"%{if true}%{else}%{else}%{endif}"', '"%{fi}"', '"%{}"', '"%{for v of []}%{endfor}"', '"%{if true}%{endif x}"'],
  ...['[]', '[1,]', '[,]', '[1 2]', '[\n1,\n2\n]', '[1\n2]', '[1, 2][1]', '[[1]].0[0]', '[[1]].0.0', '[1].0', '[1][\n0\n]', '[1]\n[0]', '{a = 1}.a', '{a = 1}["a"]', '{a = 1}."a"', '{a = 1}. a'],
  ...['{}', '{a = 1,}', '{a: 1, b = 2}', '{\na = 1\n\nb = 2,\n}', '{a = 1 b = 2}', '{a}', '{a\n= 1}', '{a =\n1}', '{,}', '{a = 1\n, b = 2}', '{null = 1, true = 2}', '{1 = 2}', '{("a") = 1}', '{"${1}a" = 1}'],
  ...['{a-b = 1}', '{é = 1, 名前 = 2, _ = 3}', '{for = 1}', '{a = 1, for = 2}', '{if = 1, in = 2}', '{__proto__ = 1}', '{a = 1, a = 2}', '{a = 1 # note\nb = 2}'],
  ...['[for v in [1, 2] : v if v > 1]', '[\nfor\nv\nin\n[1]\n:\nv\n]', '{\nfor k, v in {a = 1} :\nk\n=>\nv\n}', '{for v in [1, 1] : v => v...}', '[for v in [1] : v...]', '[for v in [1] : v => v]', '{for v in [1] : v}', '[for v in [1] v]', '[for in in [1] : in]', '[for if in [true] : if if if]'],
  ...['[{a = [1]}][*].a[0]', '[{a = [1]}].*.a[0]', '[{a = [1]}].*.a.0', '[{a = [{b = 1}]}][*].a[*].b', '[{a = [{b = 1}]}].*.a.*.b', '[1][*]', '[1].*', '[1][* ]', '[1][*1]', '[{a = 1}].*.a[*]'],
  ...['max(1, 2,)', 'max(\n1,\n2\n)', 'max([1, 2]...)', 'max([1]..., 2)', 'max([1]...,)', 'max(1 2)', 'max (1)', 'max(,)', 'core::max(1)', 'core :: max(1)', 'core::max', 'core::(1)', 'max(1'],
  ...['<<A\nA', '<<A\n\nA', '<<A\na\\n\n  A', '<<A\nA b\nAA\nA  ', '<<-A\n  a\n\n   b\n \n  A', '<<-A\n\ta\n\t\tb\n\tA', '<<A\r\na\r\nA\r', '<<A\n${1}A\nA', '<<A\n${<<B\nb\nB\n}\nA'],
  ...['<<A \na\nA', '<< A\na\nA', '<<"A"\na\nA', '<<A\na', '[<<A\na\nA\n, 1]', '{a = <<A\na\nA\nb = 1}', '<<A-b\n$\n%\n$$\nA-b', '<<A\n${1~}\nA', 'upper(<<A\na\nA\n)', '<<-A\n  a\n${1}\n  A', '<<-A\n\u00a0a\n b\nA'],
]

const SPACES = ['', '', ' ', '  ', '    ', '\t']

function randomTemplate(random: Random, depth: number, breaks: string): string {
  const tilde = () => (random.chance(0.3) ? '~' : '')
  const sequence = (opener: string, inner: string) => `${opener}{${tilde()} ${inner} ${tilde()}}`
  const inner = () => randomTemplate(random, depth + 1, breaks)
  const pieces = [
    () => random.pick(['a', 'b c', '$', '%', '$${x}']) + random.pick(SPACES.slice(2)),
    () => random.pick(SPACES),
    () => breaks + random.pick(SPACES),
    () => breaks + random.pick(SPACES),
    () => sequence('$', '" v "'),
    () => sequence('%', `if ${random.chance(0.5)}`) + inner() + sequence('%', 'else') + inner() + sequence('%', 'endif'),
    () => sequence('%', 'for v in [1, 2]') + inner() + sequence('%', 'endfor'),
  ]
  return Array.from({ length: 1 + random.below(5) }, () => random.pick(depth < 2 ? pieces : pieces.slice(0, 5))()).join('')
}

/** Templates in every form, since `~` and indentation interact in ways that no document spells out. */
function generated(count: number) {
  const random = seededRandom(7)
  return Array.from({ length: count }, (_, index) => {
    if (index % 4 === 0) return `"${randomTemplate(random, 0, '\\n')}"`
    return `<<${index % 4 === 1 ? '' : '-'}EOT\n${random.pick(SPACES)}${randomTemplate(random, 0, '\n')}\n${random.pick(SPACES)}EOT`
  })
}

export const EXPRESSIONS = [...WRITTEN, ...generated(240)]
export const fileOf = (expression: string, name = 'case') => `output "${name}" {\n  value = ${expression}\n}\n`
