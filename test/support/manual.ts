import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { projectDirectory } from './files.ts'

const topics = readdirSync(join(projectDirectory, 'docs')).filter((name) => name.endsWith('.md'))

/** Every page of the manual, by its path in the project. */
export const PAGES = ['README.md', 'CONTRIBUTING.md', 'examples/README.md', ...topics.map((name) => `docs/${name}`)]

export const tokensOf = (page: string) =>
  new MarkdownIt({ html: true }).parse(readFileSync(join(projectDirectory, page), 'utf8'), {})

/** The texts of a page's code blocks in one language. */
export const blocksOf = (page: string, language: string) =>
  tokensOf(page)
    .filter(({ type, info }) => type === 'fence' && info === language)
    .map(({ content }) => content)
