import type { Dialect } from '../../../../src/language/dialect.ts'
import { type Random, seededRandom } from '../../../support/random.ts'

/** What the generator aims for. One operand in fifteen misses on purpose. */
type Kind = 'string' | 'number' | 'bool' | 'strings' | 'numbers' | 'objects' | 'sequence' | 'keyed' | 'any'

/** `local.pending` is an unknown of no type, from which every other unknown is made. */
export const LOCALS: Record<string, string> = {
  some_string: 'tostring(local.pending)',
  some_number: 'tonumber(local.pending)',
  some_bool: 'tobool(local.pending)',
  some_name: '"web-${local.some_string}"',
  some_size: 'local.some_bool ? 2 : 5',
  some_list: 'local.some_bool ? tolist(["a"]) : null',
  short_list: 'local.some_bool ? tolist(["a"]) : tolist(["b", "c"])',
  some_set: 'local.some_bool ? toset(["a"]) : null',
  some_map: 'local.some_bool ? tomap({ a = 1 }) : null',
  some_object: 'local.some_bool ? { a = 1, b = "x" } : null',
  some_tuple: 'local.some_bool ? [1, "x"] : [2, "y"]',
  some_objects: 'local.some_bool ? tolist([{ a = 1, b = "x" }]) : null',
  no_list: 'true ? null : tolist(["a"])',
  no_map: 'true ? null : tomap({ a = "x" })',
  no_object: 'true ? null : { a = 1 }',
  objects: 'tolist([{ a = 1, b = "x" }, { a = 2, b = "y" }])',
  nested: '{ a = { b = [1, 2] }, b = tomap({ a = "x", c = "z" }), c = null }',
}

const words = (text: string) => text.trim().split(/\s*;\s*/)

const LEAVES: Record<Exclude<Kind, 'any'>, { plain: string[]; odd: string[] }> = {
  string: {
    plain: words(`"a"; "b"; "c"; ""; "1"; "0"; "true"; "web-1"; "A b"; "a,b,c"; " x "; "1.50"; "é"; "e\\u0301"; "ß";
      "👍🏽"; "a\\nb"; "<&>"; "-2"; "__proto__"; "1e3"; "a\\"b"`),
    odd: words(
      'local.some_string; local.some_name; tostring(null); sensitive("s"); var.token; sensitive(local.some_name)',
    ),
  },
  number: {
    plain: words('0; 1; 1; 2; 2; 3; 7; 10; -1; 0.1; 0.5; 2.5; 1e-7; 9007199254740993; 1e30; 255; length([1, 2, 3])'),
    odd: words('local.some_number; local.some_size; tonumber(null); sensitive(1); length(local.short_list)'),
  },
  bool: { plain: words('true; false'), odd: words('local.some_bool; tobool(null); sensitive(true); sensitive(false)') },
  strings: {
    plain: words('["a", "b"]; tolist(["b", "a", "b"]); toset(["c", "a"]); []; split(",", "1,2"); compact([""])'),
    odd: words(`local.some_list; local.short_list; local.some_set; local.no_list; sensitive(["s"]);
      toset(["a", local.some_string]); tolist(["a", sensitive("s")]); tolist(["a", null])`),
  },
  numbers: {
    plain: words('[1, 2]; tolist([3, 1, 2]); toset([10, 9]); range(3); [0.1, 0.2]'),
    odd: words('[1, local.some_number]; [sensitive(2), 1]; [1, null]'),
  },
  objects: {
    plain: words('local.objects; toset(local.objects); [{ a = 1 }, { a = "x", b = true }]; slice(local.objects, 0, 0)'),
    odd: words('local.some_objects; sensitive(local.objects); [{ a = 1 }, null]'),
  },
  sequence: { plain: words('[1, "a", true]; [[1], [2, 3]]; [[], ["a"]]; []'), odd: words('local.some_tuple') },
  keyed: {
    plain: words('{ a = 1, b = "x" }; tomap({ a = "x", b = "y" }); {}; local.nested; { a = ["x"], b = ["x", "y"] }'),
    odd: words(`local.some_map; local.some_object; local.no_map; local.no_object; sensitive({ a = 1 });
      tomap({ a = sensitive(1), b = 2 }); { a = sensitive(null), b = sensitive(tostring(null)) }`),
  },
}

/** Each form has holes, such as `<number>`, for smaller expressions. */
const OPERATOR_FORMS: Record<Kind, string[]> = {
  string: words(`"x\${<string>}"; "\${<number>}-\${<bool>}"; "\${<string>}\${<string>}"; "\${<any>}";
    "%{ if <bool> }y\${<string>}%{ else }n%{ endif }"; "%{ for v in <strings> }\${v},%{ endfor }";
    "a %{~ for k, v in <keyed> ~} \${k} %{ endfor }"; (<strings>)[<number>]; tostring(<any>)`),
  number: words(`(<number> + <number>); (<number> - <number>); (<number> * <number>); (<number> / <number>);
    (<number> % <number>); (-<number>); (<numbers>)[<number>]; tonumber(<string>); length(<any>)`),
  bool: words(`(<bool> && <bool>); (<bool> || <bool>); (!<bool>); (<any> == <any>); (<any> != <any>); (<any> == null);
    (<string> == <string>); (<strings> == <strings>); (<number> == <number>); (<number> < <number>);
    (<number> <= <number>); (<number> > <number>); (<number> >= <number>); can(<any>); tobool(<string>)`),
  strings: words('[<string>, <string>]; tolist(<strings>); toset(<strings>); (<objects>)[*].b; (<string>)[*]'),
  numbers: words('[<number>, <number>]; toset(<numbers>); (<objects>)[*].a; (<objects>).*.a'),
  objects: words('[{ a = <number>, b = <string> }, <keyed>]; tolist(<objects>); toset(<objects>); (<keyed>)[*]'),
  sequence: words(`[<any>]; [<any>, <any>]; tolist(<sequence>); toset(<sequence>); tolist([<keyed>, <keyed>]);
    toset([<sequence>, <sequence>]); (<any>)[*]; (<objects>)[*][<string>]; (<sequence>)[*][0]; (<sequence>)[*][*]`),
  keyed: words(`{ a = <any>, b = <any> }; { (<string>) = <any> }; { a = 1, (<string>) = 2 }; tomap(<keyed>);
    tomap({ a = <sequence>, b = <sequence> }); tomap({ a = <keyed>, b = <keyed> })`),
  any: words(`(<keyed>).a; (<keyed>).a.b; (<keyed>)[<string>]; (<keyed>)["b"]; (<sequence>)[0]; (<sequence>)[<number>];
    (<bool> ? <any> : <any>); (<bool> ? <any> : null); try(<any>, <any>)`),
}

/** `cidrsubnet` gets no negative number: the real tools give a network outside the prefix, which we refuse. */
const FUNCTION_FORMS: Record<Kind, string[]> = {
  string: words(`upper(<string>); lower(<string>); title(<string>); trimspace(<string>); chomp(<string>);
    strrev(<string>); trim(<string>, <string>); trimprefix(<string>, <string>); trimsuffix(<string>, <string>);
    substr(<string>, <number>, <number>); replace(<string>, <string>, <string>); replace(<string>, "/(.)$/", "$1$1");
    join(<string>, <strings>); join("-", <strings>, <numbers>); indent(2, <string>); format("%s-%d", <string>, <number>);
    format("%v", <any>); format("%5.2f|%q", <number>, <string>); format("%t %#v", <bool>, <any>); jsonencode(<any>);
    yamlencode(<any>); base64encode(<string>); base64decode(<string>); urlencode(<string>); md5(<string>);
    sha256(<string>); basename(<string>); coalesce(<string>, <string>); element(<strings>, <number>);
    cidrsubnet("10.0.0.0/16", abs(<number>), abs(<number>)); cidrhost("10.0.0.0/24", <number>); regex("[a-z]+", <string>)`),
  number: words(`abs(<number>); ceil(<number>); floor(<number>); signum(<number>); min(<number>, <number>);
    max(<numbers>...); pow(<number>, 2); parseint(<string>, <number>); sum(<numbers>); index(<sequence>, <any>);
    length(<strings>); length(<string>)`),
  bool: words(`contains(<strings>, <string>); contains(<sequence>, <any>); startswith(<string>, <string>);
    endswith(<string>, <string>); strcontains(<string>, <string>); alltrue([<bool>, <bool>]);
    anytrue([<bool>, <bool>]); issensitive(<any>)`),
  strings: words(`split(<string>, <string>); keys(<keyed>); sort(<strings>); compact(<strings>); distinct(<strings>);
    concat(<strings>, <strings>); formatlist("%s=%v", <strings>, <any>); regexall("[a-z]", <string>);
    setunion(<strings>, <strings>); setintersection(<strings>, <strings>); setsubtract(<strings>, <strings>);
    matchkeys(<strings>, <strings>, <strings>)`),
  numbers: words('range(<number> % 5); reverse(<numbers>); distinct(<numbers>)'),
  objects: words('concat(<objects>, <objects>); reverse(<objects>); distinct(<objects>)'),
  sequence: words(`concat(<sequence>, <sequence>); flatten(<sequence>); flatten([<sequence>, <any>]); values(<keyed>);
    slice(<sequence>, <number>, <number>); chunklist(<sequence>, <number>); coalescelist(<sequence>, <sequence>);
    setproduct(<sequence>, <sequence>); setunion(<sequence>, <sequence>); reverse(<sequence>)`),
  keyed: words(`merge(<keyed>, <keyed>); merge(<objects>...); zipmap(<strings>, <sequence>); transpose(<keyed>)`),
  any: words(`lookup(<keyed>, <string>, <any>); lookup(<keyed>, <string>); one(<sequence>); coalesce(<any>, <any>);
    element(<sequence>, <number>); jsondecode(jsonencode(<any>)); jsondecode(<string>); yamldecode(<string>);
    nonsensitive(<any>); ephemeralasnull(<any>)`),
}

const KINDS = Object.keys(LEAVES) as Exclude<Kind, 'any'>[]
const SEQUENCES: Kind[] = ['strings', 'numbers', 'objects', 'sequence']

function generate(random: Random, wanted: Kind, depth: number, names: string[], functionShare: number): string {
  const inner = (kind: Kind, bound = names) => generate(random, kind, depth - 1 - random.below(2), bound, functionShare)
  const fill = (forms: string[]) =>
    random
      .pick(forms)
      .replace(/<(string|number|bool|strings|numbers|objects|sequence|keyed|any)>/g, (_, hole) => inner(hole))
  const forms = random.chance(functionShare) ? FUNCTION_FORMS : OPERATOR_FORMS
  if (names.length > 0 && random.chance(depth > 0 ? 0.15 : 0.5)) return random.pick(names)
  if (depth > 0 && random.chance(wanted === 'any' ? 0.3 : 0.04)) return fill(forms.any)

  let kind = wanted === 'any' || random.chance(1 / 15) ? random.pick(KINDS) : wanted
  if (kind === 'sequence') kind = random.pick(SEQUENCES) as typeof kind
  if (depth <= 0) {
    if (random.chance(0.05))
      return random.pick(['null', 'local.pending', 'sensitive(local.pending)', 'sensitive(null)'])
    return random.pick(random.chance(0.25) ? LEAVES[kind].odd : LEAVES[kind].plain)
  }
  if (random.chance(0.12)) return `(${inner('bool')} ? ${inner(kind)} : ${inner(kind)})`
  if (random.chance(0.03)) return `sensitive(${inner(kind)})`
  if ((kind === 'keyed' || SEQUENCES.includes(kind)) && random.chance(0.25)) {
    const [key, value] = [`k${depth}`, `v${depth}`]
    const bound = [...names, key, value]
    const head = `for ${key}, ${value} in ${inner(random.pick(['sequence', 'keyed']))} :`
    const filter = random.chance(0.35) ? ` if ${inner('bool', bound)}` : ''
    const item = inner(kind === 'strings' ? 'string' : kind === 'numbers' ? 'number' : 'any', bound)
    if (kind !== 'keyed') return `[${head} ${item}${filter}]`
    return `{ ${head} ${inner('string', bound)} => ${item}${random.chance(0.3) ? ' ...' : ''}${filter} }`
  }
  return fill(forms[kind])
}

function generateType(random: Random, depth: number, kind = random.below(depth > 0 ? 7 : 2)): string {
  const inner = () => generateType(random, depth - 1)
  const attribute = () =>
    random.pick([inner(), inner(), `optional(${inner()})`, 'optional(string, "d")', 'optional(any, [])'])
  if (kind < 2) return random.pick(['string', 'string', 'number', 'bool', 'any', 'any'])
  if (kind < 5) return `${['list', 'set', 'map'][kind - 2]}(${inner()})`
  return kind === 5 ? `object({ a = ${attribute()}, b = ${attribute()} })` : `tuple([${inner()}, ${inner()}])`
}

/** `count` different expressions. A third of them call few functions. Only Terraform can convert to a written type. */
export function generateExpressions(dialect: Dialect, seed: number, count: number): string[] {
  const random = seededRandom(seed)
  const sources = new Set<string>()
  const expression = (kind: Kind) => generate(random, kind, 1 + random.below(3), [], random.pick([0, 0.5, 0.8]))
  const conversion = () => {
    const kind = 2 + random.below(5)
    const subject = generate(random, kind === 4 || kind === 5 ? 'keyed' : 'sequence', random.below(3), [], 0)
    return `convert(${subject}, ${generateType(random, 2, kind)})`
  }
  while (sources.size < count) {
    sources.add(dialect === 'terraform' && random.chance(0.25) ? conversion() : expression('any'))
  }
  return [...sources]
}
