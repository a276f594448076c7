import { createHash } from 'node:crypto'
import { AwsV4Signer } from 'aws4fetch'
import { UserError } from '../../../system/errors.ts'
import { type HttpResponse, request } from '../../../system/http.ts'
import { parseAddress, type Settings } from '../settings.ts'

export type Service = 's3' | 'dynamodb' | 'sts'

export interface Credentials {
  readonly accessKeyId: string
  readonly secretAccessKey: string
  readonly sessionToken?: string | undefined
}

export interface Call {
  readonly method: string
  readonly url: URL
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: string | Uint8Array
}

/** By the start of a region's name: the usual domain, and the one that has IPv6 too. */
const PARTITIONS: readonly (readonly [prefix: string, domain: string, dualStack: string])[] = [
  ['cn-', 'amazonaws.com.cn', 'api.amazonwebservices.com.cn'],
  ['eusc-', 'amazonaws.eu', 'api.amazonwebservices.eu'],
  ['us-iso-', 'c2s.ic.gov', 'api.aws.ic.gov'],
  ['us-isob-', 'sc2s.sgov.gov', 'api.aws.scloud'],
]

/** Where the AWS services are, and how to reach them. */
export class Connection {
  readonly retries: number
  readonly #settings: Settings
  readonly #region: string

  constructor(settings: Settings) {
    this.#settings = settings
    this.#region = settings.required('region', 'AWS_REGION', 'AWS_DEFAULT_REGION')
    if (!/^[\w-]+$/.test(this.#region)) throw new UserError(`The backend's "region" is not the name of a region.`)
    const attempts = settings.count('AWS_MAX_ATTEMPTS', 'AWS_MAX_ATTEMPTS')
    this.retries = settings.count('max_retries') ?? (attempts ? attempts - 1 : 5)
    if (!/^(standard|adaptive)$/.test(settings.text('retry_mode', 'AWS_RETRY_MODE') ?? 'standard')) {
      throw new UserError(`The backend's "retry_mode" must be "standard" or "adaptive".`)
    }
  }

  region(service: Service): string {
    return (service === 'sts' && this.#settings.text('sts_region')) || this.#region
  }

  endpoint(service: Service): URL {
    const settings = this.#settings
    const name = service.toUpperCase()
    const custom =
      settings.object('endpoints').text(service) ??
      settings.text(service === 's3' ? 'endpoint' : `${service}_endpoint`) ??
      settings.variable(`AWS_ENDPOINT_URL_${name}`, `AWS_${name}_ENDPOINT`, 'AWS_ENDPOINT_URL')
    if (custom !== undefined) return parseAddress(custom.includes('://') ? custom : `https://${custom}`, 'endpoints')

    const region = this.region(service)
    const [, domain = 'amazonaws.com', dualStack = 'api.aws'] =
      PARTITIONS.find(([prefix]) => region.startsWith(prefix)) ?? []
    // In GovCloud the usual endpoints of STS and DynamoDB are the FIPS ones.
    const hasFipsName = service === 's3' || !region.startsWith('us-gov-')
    const host =
      settings.flag('use_fips_endpoint', 'AWS_USE_FIPS_ENDPOINT') && hasFipsName ? `${service}-fips` : service
    if (!settings.flag('use_dualstack_endpoint', 'AWS_USE_DUALSTACK_ENDPOINT')) {
      return new URL(`https://${host}.${region}.${domain}`)
    }
    return new URL(
      service === 's3' ? `https://${host}.dualstack.${region}.${domain}` : `https://${host}.${region}.${dualStack}`,
    )
  }

  /** Signed, unless there are no `credentials`. */
  async send(service: Service, call: Call, credentials: Credentials | undefined): Promise<HttpResponse> {
    const settings = this.#settings
    const headers = credentials === undefined ? call.headers : await this.#signedHeaders(service, call, credentials)
    const bundle = settings.text('custom_ca_bundle', 'AWS_CA_BUNDLE')
    const proxies = ['http_proxy', 'https_proxy', 'no_proxy'].filter((name) => settings.has(name))
    return request(call.url, {
      method: call.method,
      body: call.body,
      headers,
      environment: {
        ...settings.context.environment,
        ...Object.fromEntries(proxies.map((name) => [name, settings.text(name)])),
      },
      tls: {
        ca: bundle && (await settings.readFile(bundle, 'custom_ca_bundle')),
        rejectUnauthorized: !settings.flag('insecure'),
      },
      retries: this.retries,
      retryDelayMilliseconds: 200,
      followRedirects: false,
    })
  }

  async #signedHeaders(service: Service, call: Call, credentials: Credentials): Promise<Record<string, string>> {
    const payload = createHash('sha256')
      .update(call.body ?? '')
      .digest('hex')
    const signer = new AwsV4Signer({
      accessKeyId: credentials.accessKeyId,
      secretAccessKey: credentials.secretAccessKey,
      sessionToken: credentials.sessionToken,
      service,
      region: this.region(service),
      method: call.method,
      url: call.url.href,
      headers: { ...call.headers, 'x-amz-content-sha256': payload },
    })
    return Object.fromEntries((await signer.sign()).headers)
  }
}
