import { comparePlans } from '../../src/plan/comparison.ts'
import { changeKey } from '../../src/plan/counts.ts'
import {
  change,
  component,
  create,
  destroy,
  finding,
  move,
  output,
  planOf,
  replace,
  secret,
  stringMap,
  UNKNOWN,
  update,
} from '../support/plans.ts'

// The comments that reviewers meet most. They are kept as text in comments/, and screenshots.ts draws them.

const at = (file: string, line: number) => ({ declaredAt: { file, line } })
const tags = (entries) => ({ tags: stringMap(entries), tags_all: stringMap(entries) })
const generated = { arn: UNKNOWN, id: UNKNOWN }

export const unitOf = (directory: string, more = {}) => ({
  unit: { directory, workspace: 'default', deployment: undefined, label: undefined },
  status: 'planned',
  fingerprint: '9f2c41d7be0a4c58a3e6d1907b5f22c4',
  expiresAt: '2026-04-02T03:04:05Z',
  ...more,
})

export const reportOf = (units, more = {}) => ({
  units,
  repositoryUrl: 'https://github.com/example/infra',
  commit: '4be71c09d3a85f6e2b7c1d0a9e8f7a6b5c4d3e2f',
  runUrl: 'https://github.com/example/infra/actions/runs/1',
  ...more,
})

const onMerge = 'Merging into `main` applies exactly this plan.'

const queue = create(
  'aws_sqs_queue.orders',
  { ...generated, url: UNKNOWN, name: 'orders', visibility_timeout_seconds: 60 },
  at('queues.tf', 1),
)
const service = (count: number) =>
  update(
    'aws_ecs_service.api',
    { id: 'shop/api', name: 'api', desired_count: 2, launch_type: 'FARGATE' },
    { desired_count: count },
    at('api.tf', 14),
  )
const alarm = destroy('aws_cloudwatch_metric_alarm.old_cpu', {
  id: 'old-cpu',
  metric_name: 'CPUUtilization',
  threshold: 80,
})

const database = replace(
  'aws_db_instance.orders',
  {
    id: 'db-7Q2XK',
    arn: 'arn:aws:rds:db:orders',
    endpoint: 'orders.example.test:5432',
    engine: 'postgres',
    storage_encrypted: false,
    password: secret('correct-horse'),
  },
  { ...generated, endpoint: UNKNOWN, storage_encrypted: true },
  ['storage_encrypted'],
  at('database.tf', 8),
)

const tagEdit = (address: string) =>
  update(address, { id: address, ...tags({ env: 'prod', team: 'platform' }) }, tags({ env: 'prod', team: 'payments' }))
const tagEdits = ['aws_instance.worker', 'aws_s3_bucket.data', 'aws_subnet.private'].flatMap((resource) =>
  Array.from({ length: 20 }, (_, index) =>
    tagEdit(`${resource}[${resource.includes('s3') ? `"logs-${index}"` : index}]`),
  ),
)

const policy = (...statements) => JSON.stringify({ Version: '2012-10-17', Statement: statements })
const logs = { Sid: 'Logs', Effect: 'Allow', Action: ['logs:CreateLogStream', 'logs:PutLogEvents'], Resource: '*' }
const objects = {
  Sid: 'Objects',
  Effect: 'Allow',
  Action: ['s3:GetObject', 's3:ListBucket'],
  Resource: 'arn:aws:s3:::orders/*',
}
const keys = { Sid: 'Keys', Effect: 'Allow', Action: 'kms:Decrypt', Resource: '*' }

const threeChanges = planOf({ changes: [queue, service(4), alarm], outputs: [output('queue_url', null, UNKNOWN)] })
const atTheTip = planOf({ changes: [queue, service(6), alarm, database], outputs: threeChanges.outputs })
const outcome = (each, status: string) => ({ component: '', object: changeKey(each), status })

const subnets = (key: string) =>
  create(`component.app.aws_instance.web[${key}]`, { ...generated, instance_type: 't3.small', subnet_id: UNKNOWN })
const stack = planOf({
  kind: 'stack',
  components: [
    component('component.app', { complete: false, dependsOn: ['component.db', 'component.network'] }),
    component('component.db', { dependsOn: ['component.network'] }),
    component('component.network'),
  ],
  changes: [
    create('component.network.aws_vpc.main', { ...generated, cidr_block: '10.0.0.0/16' }),
    create('component.db.aws_db_instance.main', { ...generated, engine: 'postgres' }),
  ],
  deferred: [{ reason: 'instance_count_unknown', waitsFor: ['component.network'], change: subnets('*') }],
})

export const scenes = {
  'three-changes': reportOf([unitOf('infra/shop', { plan: threeChanges })], { onMerge }),
  'replaced-database': reportOf(
    [
      unitOf('infra/shop', {
        plan: planOf({ changes: [database, ...tagEdits] }),
        sincePrevious: comparePlans(planOf({ changes: tagEdits }), planOf({ changes: [database, ...tagEdits] })),
      }),
    ],
    { onMerge },
  ),
  'policy-edit': reportOf(
    [
      unitOf('.', {
        plan: planOf({
          changes: [
            update(
              'aws_iam_policy.api',
              {
                id: 'arn:aws:iam::111122223333:policy/api',
                name: 'api',
                path: '/',
                policy: policy(logs, objects, keys),
              },
              {
                policy: policy(
                  logs,
                  { ...objects, Action: ['s3:DeleteObject', ...objects.Action], Resource: '*' },
                  keys,
                ),
              },
              at('iam.tf', 22),
            ),
          ],
        }),
      }),
    ],
    { onMerge },
  ),
  'twelve-roots': reportOf(
    ['dev', 'prod', 'staging'].flatMap((stage) =>
      ['api', 'data', 'dns', 'network'].map((name) => {
        const changes =
          { api: [service(4), queue], data: stage === 'prod' ? [database, ...tagEdits] : tagEdits }[name] ?? []
        return unitOf(`${stage}/${name}`, { plan: planOf({ changes }) })
      }),
    ),
    { onMerge: 'Merging into `main` applies exactly these plans.' },
  ),
  error: reportOf(
    [
      unitOf('infra/shop', {
        status: 'failed',
        fingerprint: undefined,
        plan: planOf({
          errored: true,
          changes: [queue],
          findings: [
            finding(
              'error',
              'Unsupported argument',
              'An argument named "desired_cuont" is not expected here. Did you mean "desired_count"?',
              'api.tf',
              17,
              '  desired_cuont = 4',
            ),
            finding(
              'warning',
              'Deprecated attribute',
              'Use `region` instead.',
              'main.tf',
              3,
              '  name = data.aws_region.here.name',
            ),
          ],
        }),
      }),
    ],
    { onMerge: 'Nothing can be applied until this is fixed.' },
  ),
  refusal: reportOf([
    unitOf('infra/shop', {
      status: 'refused',
      plan: threeChanges,
      causes: ['The plan is stale: `infra/shop/database.tf` changed on `main` after it was made.'],
      nextStep: {
        text: 'Review the new plan below, and apply it with:',
        command: 'gh workflow run planseal.yml --ref main -f plan=51c0de7a9b3e4f6d8a2c1b0e9f8d7c6b',
      },
      fresh: {
        plan: atTheTip,
        differences: comparePlans(threeChanges, atTheTip),
        fingerprint: '51c0de7a9b3e4f6d8a2c1b0e9f8d7c6b',
      },
    }),
  ]),
  applied: reportOf([unitOf('infra/shop', { status: 'applied', plan: threeChanges })]),
  'partly-applied': reportOf([
    unitOf('infra/shop', {
      status: 'partly-applied',
      plan: threeChanges,
      outcomes: [outcome(alarm, 'done'), outcome(queue, 'failed'), outcome(service(4), 'skipped')],
      findings: [
        {
          ...finding('error', 'Creating SQS queue failed', 'AccessDenied: not allowed to call sqs:CreateQueue'),
          address: 'aws_sqs_queue.orders',
        },
      ],
      nextStep: {
        text: 'The finished work is saved. Fix the cause, and plan again:',
        command: 'gh workflow run planseal.yml --ref main',
      },
    }),
  ]),
  stack: reportOf([unitOf('stacks/shop', { plan: stack, laterRounds: 'within-preview' })], { onMerge }),
  'later-round': reportOf([
    unitOf('stacks/shop', {
      status: 'applied',
      plan: stack,
      rounds: [{ number: 2, status: 'awaiting-review', plan: planOf({ changes: [subnets('"a"'), subnets('"b"')] }) }],
      nextStep: {
        text: 'Review round 2 below, and apply it with:',
        command: 'gh workflow run planseal.yml --ref main -f plan=51c0de7a',
      },
    }),
  ]),
  drift: reportOf(
    [
      unitOf('infra/shop', {
        fingerprint: undefined,
        expiresAt: undefined,
        plan: planOf({
          drift: [service(9)],
          changes: [update('aws_ecs_service.api', { id: 'shop/api', desired_count: 9 }, { desired_count: 2 }), queue],
        }),
      }),
    ],
    { purpose: 'drift' },
  ),
  bookkeeping: reportOf([
    unitOf('.', {
      plan: planOf({
        changes: [
          move('aws_s3_bucket.old', 'aws_s3_bucket.new', { id: 'logs' }),
          change(
            'aws_vpc.main',
            'no-op',
            { id: 'vpc-1', cidr_block: '10.0.0.0/16' },
            { id: 'vpc-1', cidr_block: '10.0.0.0/16' },
            { importing: { id: 'vpc-1' } },
          ),
          change('aws_eip.kept', 'forget', { id: 'eip-1' }, null),
          change(
            'data.aws_iam_policy_document.api',
            'read',
            null,
            { json: UNKNOWN },
            { reason: 'read_because_config_unknown' },
          ),
        ],
      }),
    }),
  ]),
}
