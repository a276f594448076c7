/** The part of a plan's text that is made from its data: each resource's diff, the tally and the outputs. */
export function resourceDiffs(text: string) {
  const sections =
    /^ {1,2}# [\s\S]*?(?:^ {4}\}$(?!\n {4})|^\}$|\{\}$(?=\n\n {2}#))|^Plan: .*|^Changes to Outputs:\n(?:.+\n)+/gm
  return (text.replaceAll('\r', '').match(sections) ?? []).map((section) => section.trimEnd())
}
