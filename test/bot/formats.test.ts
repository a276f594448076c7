import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readMarker, writeMarker } from '../../src/bot/review/marker.ts'
import { BOT } from '../support/github/world.ts'
import { Repository } from './support/repository.ts'

test('a pull request that the first release planned can still be applied', async () => {
  const sample = JSON.parse(readFileSync(new URL('fixtures/review-v1.json', import.meta.url), 'utf8'))
  const repository = new Repository({ 'required-approvals': '1' })
  const { world } = repository
  const pullRequest = world.openPullRequest({ 'infra/web.tf': 'small' })
  const run = world.startRun(world.pullRequestEvent(pullRequest))
  world.upload(run, sample.artifactName, { 'plan.seal': Buffer.from(sample.seal, 'base64') })
  world.comment(pullRequest.number, sample.marker, BOT)
  world.finishRun(run)
  world.review(pullRequest)

  expect((await repository.merge(pullRequest)).statuses).toEqual(['infra applied'])
  expect(repository.cloud.things('infra')).toEqual({ web: 'small' })
  expect(world.comments).toHaveLength(1)
})

const MARKER = { scope: 'ab', head: 'cd', isMerged: false, wasEdited: false, plans: new Map(), applied: new Map() }

test.each([
  ['is not at the start', `text\n${writeMarker(MARKER)}`],
  ['is not JSON', '<!-- planseal comment v1 ab {"head":} -->'],
  ['is of a later version', writeMarker(MARKER).replace('v1', 'v2')],
  ['holds text where a commit should be', writeMarker({ ...MARKER, head: '<b>' })],
])('a marker that %s is no marker', (_, body) => {
  expect(readMarker(writeMarker(MARKER))?.marker).toEqual(MARKER)
  expect(readMarker(body)).toBeUndefined()
})
