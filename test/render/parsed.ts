import MarkdownIt from 'markdown-it'

const markdown = new MarkdownIt({ html: true, linkify: true })

/** A comment as a browser would get it: its tags, its code blocks, and the text that GitHub scans for mentions. */
export function parsed(comment: string) {
  const html = markdown.render(comment)
  const tokens = markdown.parse(comment, {})
  return {
    html,
    tags: [...html.matchAll(/<(\/?[a-zA-Z!?][\w-]*)/g)].map(([, tag]) => tag),
    links: [...html.matchAll(/<a href="([^"]*)"/g)].map(([, url]) => url),
    blocks: tokens.filter(({ type }) => type === 'fence').map(({ content }) => content),
    plainText: html.replace(/<code[\s\S]*?<\/code>|<[^>]*>/g, ' ').replace(/&#?\w+;/g, ' '),
    unfolded: withoutFolds(html),
  }
}

function withoutFolds(html: string) {
  const shorter = html.replace(/<details(?:(?!<details)[\s\S])*?<\/details>/g, '')
  return shorter === html ? html : withoutFolds(shorter)
}

/** The tags that are still open at the end, or that close what was not open. */
export function unbalanced(tags: string[]) {
  const open: string[] = []
  for (const tag of tags.filter((each) => each !== 'br')) {
    if (tag === `/${open.at(-1)}`) open.pop()
    else open.push(tag)
  }
  return open
}
