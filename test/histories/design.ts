// What a history's configuration is at one moment, and the files that say so.

/** No repetition, a `count`, or the keys of a `for_each`. */
export type Keys = undefined | number | string[]

/** How one resource depends on another. The last two work only inside one module, and are plain references elsewhere. */
export const LINKS = ['reference', 'forcing', 'local', 'data', 'keys', 'depends_on', 'trigger'] as const
export type Link = (typeof LINKS)[number]

export interface Resource {
  /** Stays the same through renames and moves. It is also the `name` of its objects, and the stem of their ids. */
  readonly name: string
  type: 'test_thing' | 'test_other'
  label: string
  module: Module | undefined
  keys: Keys
  value: number
  /** Raising it forces a replacement. */
  generation: number
  createFirst: boolean
  /** It uses the provider that is configured from the design's `host`. */
  hosted: boolean
  /** Only resources that come earlier in the design, so that there is no cycle. */
  uses: Map<Resource, Link>
}

export interface Module {
  readonly directory: string
  label: string
  keys: Keys
  /** Holds while it is a root resource that comes before all of the module's own. */
  after: Resource | undefined
}

export interface Design {
  resources: Resource[]
  modules: Module[]
  /** What the second provider is configured from, as a Kubernetes provider is from its cluster. */
  host: Resource | undefined
  /** `moved`, `removed` and `import` blocks, which last until the next apply. */
  statements: { module?: Module | undefined; text: string }[]
  /** `keys` links make keys unknown, so the plans need deferral. */
  readonly defers: boolean
}

export const localAddress = ({ type, label }: Resource) => `${type}.${label}`
export const declarationOf = (resource: Resource) =>
  `${resource.module ? `module.${resource.module.label}.` : ''}${localAddress(resource)}`

/** Each instance's key as it is written after an address. */
export function keyTexts(keys: Keys): string[] {
  if (keys === undefined) return ['']
  return typeof keys === 'number' ? Array.from({ length: keys }, (_, at) => `[${at}]`) : keys.map((key) => `["${key}"]`)
}

export function instancesOf(resource: Resource): string[] {
  const { module, keys } = resource
  const prefixes = module ? keyTexts(module.keys).map((key) => `module.${module.label}${key}.`) : ['']
  return prefixes.flatMap((prefix) => keyTexts(keys).map((key) => prefix + localAddress(resource) + key))
}

export function moduleDependency({ resources }: Design, module: Module | undefined) {
  const position = resources.indexOf(module?.after as Resource)
  const holds =
    position >= 0 && !module?.after?.module && !resources.slice(0, position).some((each) => each.module === module)
  return holds ? module?.after : undefined
}

/** An expression for the ids of all of `resource`'s instances, as seen from `place`. */
function idsOf(resource: Resource, place: Module | undefined): string {
  const { module, name, keys } = resource
  if (module === place) {
    const address = localAddress(resource)
    if (keys === undefined) return `[${address}.id]`
    return typeof keys === 'number' ? `${address}[*].id` : `[for each in ${address} : each.id]`
  }
  if (place !== undefined || module === undefined) return `var.${name}`
  return `flatten([${keyTexts(module.keys).map((key) => `module.${module.label}${key}.${name}`)}])`
}

/** With `unknownUntil`, the keys come out the same, but are unknown for as long as those ids are. */
function repetition(keys: Keys, unknownUntil: string | undefined): string {
  const nothing = unknownUntil && `substr(join("", ${unknownUntil}), 0, 0)`
  if (keys === undefined) return ''
  if (typeof keys === 'number') return `count = ${keys}${nothing ? ` + length(${nothing})` : ''}`
  return `for_each = toset([${keys.map((key) => `"${key}${nothing ? `\${${nothing}}` : ''}"`)}])`
}

const block = (header: string, ...lines: (string | false | undefined)[]) =>
  `${header} {\n${lines.flatMap((line) => (line ? `  ${line}\n` : [])).join('')}}\n`

function resourceText(resource: Resource, { defers }: Design): string {
  const { name, module } = resource
  const linked = (...links: Link[]) =>
    [...resource.uses].flatMap(([used, link]) => {
      const isPlain =
        link === 'keys' ? !defers : (link === 'depends_on' || link === 'trigger') && used.module !== module
      return links.includes(isPlain ? 'reference' : link) ? [used] : []
    })
  const ids = (...links: Link[]) => `flatten([${linked(...links).map((used) => idsOf(used, module))}])`
  const has = (link: Link) => linked(link).length > 0
  const triggers = linked('trigger').filter((used) => keyTexts(used.keys).length > 0)
  const explicit = linked('depends_on', 'trigger')
  const refs = [
    ids('reference', 'forcing', 'keys'),
    has('local') ? `local.${name}` : [],
    has('data') ? `compact(split(",", data.test_echo.${name}.output))` : [],
  ]
  return [
    has('local') ? block('locals', `${name} = ${ids('local')}`) : '',
    has('data') ? block(`data "test_echo" "${name}"`, `input = join(",", ${ids('data')})`) : '',
    block(
      `resource "${resource.type}" "${resource.label}"`,
      repetition(resource.keys, has('keys') ? ids('keys') : undefined),
      resource.hosted && 'provider = test.hosted',
      `name = "${name}"`,
      `value = "${resource.value}"`,
      `force_new = "${resource.generation}${has('forcing') ? ` \${join(",", ${ids('forcing')})}` : ''}"`,
      `refs = flatten([${refs.flat()}])`,
      explicit.some((used) => !triggers.includes(used)) &&
        `depends_on = [${explicit.filter((used) => !triggers.includes(used)).map(localAddress)}]`,
      'lifecycle {',
      resource.createFirst && '  create_before_destroy = true',
      triggers.length > 0 && `  replace_triggered_by = [${triggers.map(localAddress)}]`,
      '}',
    ),
    block(`output "${name}"`, `value = ${idsOf(resource, module)}`),
  ].join('')
}

export function filesOf(design: Design): Record<string, string> {
  const { resources, modules, host, statements, defers } = design
  const inside = (module: Module | undefined) => resources.filter((each) => each.module === module)
  const content = (module: Module | undefined) =>
    inside(module)
      .map((each) => resourceText(each, design))
      .concat(statements.filter((each) => each.module === module).map(({ text }) => `${text}\n`))
      .join('')
  const inputsOf = (module: Module) =>
    [...new Set(inside(module).flatMap(({ uses }) => [...uses.keys()]))].filter((used) => used.module !== module)

  const calls = modules.map((module) => {
    const after = moduleDependency(design, module)
    return block(
      `module "${module.label}"`,
      `source = "./${module.directory}"`,
      repetition(module.keys, defers && after ? idsOf(after, undefined) : undefined),
      'providers = { test = test, test.hosted = test.hosted }',
      after && `depends_on = [${localAddress(after)}]`,
      ...inputsOf(module).map((used) => `${used.name} = ${idsOf(used, undefined)}`),
    )
  })
  const hosted = block(
    'provider "test"',
    'alias = "hosted"',
    host && `label = join(",", ${idsOf(host, undefined)})`,
    defers && 'defer_unknown = true',
  )
  const requirement =
    'required_providers { test = { source = "hashicorp/test", configuration_aliases = [test.hosted] } }'
  return Object.fromEntries([
    ['main.tf', `provider "test" {}\n${hosted}${calls.join('')}${content(undefined)}`],
    ...modules.map((module) => {
      const variables = inputsOf(module).map(({ name }) => `variable "${name}" {}\n`)
      return [`${module.directory}/main.tf`, block('terraform', requirement) + variables.join('') + content(module)]
    }),
  ])
}

/** The resources that have to be in place before `resource` is created or updated. */
export function upstreamOf(design: Design, resource: Resource): Set<Resource> {
  const direct = (each: Resource) => [
    ...[...each.uses.keys()],
    ...[each.hosted && design.host, moduleDependency(design, each.module)].filter((used): used is Resource => !!used),
  ]
  // Nothing leads through a resource without instances, or to one in a module without any.
  const found = new Set(direct(resource))
  for (const each of found) if (instancesOf(each).length > 0) for (const used of direct(each)) found.add(used)
  return found
}
