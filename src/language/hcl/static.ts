import type { Call, Expression, ObjectItem, Traversal } from './ast.ts'
import { expressionFrom } from './fragments.ts'
import { jsonExpression, jsonOriginOf } from './json-expression.ts'

/** Where the language wants syntax and not a value, a JSON string holds native source. Anything else is itself. */
export function asExpression(expression: Expression): Expression | undefined {
  const origin = jsonOriginOf(expression)
  if (origin?.kind !== 'string') return expression
  const parsed = expressionFrom(origin)
  return parsed.kind === 'invalid' ? undefined : parsed
}

/** Where nothing may be referred to, as in a variable's default or a `.tfvars.json` file, JSON strings are plain text. */
export function asConstant(expression: Expression): Expression {
  const origin = jsonOriginOf(expression)
  return origin ? jsonExpression(origin, 'text') : expression
}

export function asTraversal(expression: Expression): Traversal | undefined {
  if (jsonOriginOf(expression)?.kind === 'constant') return undefined
  const native = asExpression(expression)
  if (native?.kind === 'traversal') return native
  if (native?.kind === 'steps') {
    // The provider named null is referred to as `null.alias`.
    const root = asKeyword(native.source)
    return root === undefined ? undefined : { kind: 'traversal', root, steps: native.steps, range: native.range }
  }
  if (native?.kind !== 'literal') return undefined
  const { value, range } = native
  if (value.kind === 'null') return { kind: 'traversal', root: 'null', steps: [], range }
  const isWord = value.kind === 'bool' || (value.kind === 'string' && native.isName)
  return isWord ? { kind: 'traversal', root: String(value.value), steps: [], range } : undefined
}

/** A single name. A bare object key is one, and a quoted key is not. */
export function asKeyword(expression: Expression): string | undefined {
  const traversal = asTraversal(expression)
  return traversal?.steps.length === 0 ? traversal.root : undefined
}

export function asList(expression: Expression): readonly Expression[] | undefined {
  return expression.kind === 'tuple' ? expression.items : undefined
}

export function asObjectItems(expression: Expression): readonly ObjectItem[] | undefined {
  return expression.kind === 'object' ? expression.items : undefined
}

export function asCall(expression: Expression): Call | undefined {
  const native = asExpression(expression)
  return native?.kind === 'call' ? native : undefined
}
