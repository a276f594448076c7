import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { exampleFiles } from '../support/examples.ts'
import { writeFiles } from '../support/files.ts'
import { WORKFLOW } from '../support/github/world.ts'
import { type Moto, startMoto } from '../support/moto.ts'
import { describeWithTools } from '../support/suites.ts'
import { pendingIn, planWithOpenTofu } from './opentofu.ts'
import { ROOT, SLOW, startRepository } from './repository.ts'

const LAMBDA = `
data "archive_file" "planned" {
  type        = "zip"
  source_dir  = "\${path.module}/../source"
  output_path = "\${path.module}/build/planned.zip"
}

resource "aws_iam_role" "lambda" {
  name = "lambda"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_lambda_function" "function" {
  for_each = { planned = data.archive_file.planned.output_path, built = "\${path.module}/../built.zip" }

  function_name    = each.key
  role             = aws_iam_role.lambda.arn
  runtime          = "nodejs22.x"
  handler          = "index.handler"
  filename         = each.value
  source_code_hash = each.key == "built" ? filebase64sha256(each.value) : data.archive_file.planned.output_base64sha256
}
`

describeWithTools('with the real AWS provider, on moto', () => {
  let moto: Moto
  beforeAll(async () => {
    moto = await startMoto()
  })
  afterEach(() => moto.reset())
  afterAll(() => moto.stop())

  test('examples/aws is created under act, then changed, and OpenTofu agrees throughout', SLOW, async () => {
    const basic = exampleFiles('workflows', '.')['basic.yml']
    const repository = await startRepository({ [WORKFLOW]: basic }, { environment: moto.environment })
    const { world, underAct, propose, succeeds, addresses, commentOn } = repository
    const files = exampleFiles('aws', ROOT)

    const first = world.openPullRequest(files)
    await underAct(world.startRun(world.pullRequestEvent(first)), ['plan'])
    expect(commentOn(first)).toContain('6 to add')
    await underAct(world.startRun(world.merge(first)), ['apply'])
    expect(await addresses()).toHaveLength(6)

    const path = `${ROOT}/variables.tf`
    const second = await propose({ [path]: files[path].replace('"platform"', '"network"').replace(', batch = 2', '') })
    expect(second.planned.outputs).toMatchObject({ 'to-add': '0', 'to-change': '5', 'to-destroy': '1' })
    const ours = readFileSync(second.planned.outputs['json-plan-path'], 'utf8')
    expect(pendingIn(ours)).toEqual(pendingIn(await planWithOpenTofu(repository, second.headCommit, ROOT)))

    await succeeds(world.merge(second, 'squash'))
    expect(await addresses()).toHaveLength(5)
    expect(pendingIn(await planWithOpenTofu(repository, world.tip(), ROOT))).toEqual([])
  })

  test('Lambda zips, made by an earlier step and while planning, are applied from the seal', SLOW, async () => {
    const { world, propose, succeeds, state } = await startRepository(
      { 'source/index.js': 'exports.handler = () => 1\n', '.gitignore': '*.zip\n' },
      { environment: moto.environment },
    )
    const built = zipSync({ 'index.js': Buffer.from('exports.handler = () => "built"\n') })
    const before = (workspace) => writeFiles(workspace, { 'built.zip': built })
    const pullRequest = await propose({ [`${ROOT}/main.tf`]: LAMBDA }, { before })
    const planned = readFileSync(join(pullRequest.planned.workspace, ROOT, 'build/planned.zip'))
    await succeeds(world.merge(pullRequest))

    // The provider reads this hash back from the cloud, which works it out from what was uploaded.
    const { instances } = (await state()).resources.find(({ type }) => type === 'aws_lambda_function')
    const hashes = [built, planned].map((zip) => createHash('sha256').update(zip).digest('base64'))
    expect(instances.map(({ attributes }) => attributes.code_sha256)).toEqual(hashes)

    const edit = await propose({ 'source/index.js': 'exports.handler = () => 2\n' }, { before })
    expect(edit.planned.outputs).toMatchObject({ 'to-add': '0', 'to-change': '1' })
  })
})
