import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { isolatedEnvironment, toolPath } from './tools.ts'

/** Starts moto, a pretend AWS, on a free loopback port. Its `environment` points the SDKs and providers at it. */
export async function startMoto(extra: Record<string, string> = {}) {
  const server = spawn(toolPath('moto_server'), ['-H', '127.0.0.1', '-p', '0'], {
    env: isolatedEnvironment({ PYTHONUNBUFFERED: '1', ...extra }),
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const kill = () => server.kill('SIGKILL')
  process.once('exit', kill)
  const exited = once(server, 'exit')

  const endpoint = await new Promise<string>((resolve, reject) => {
    let log = ''
    const listen = (chunk: Buffer) => {
      log += chunk
      const address = /Running on (http:\/\/127\.0\.0\.1:\d+)\D/.exec(log)?.[1]
      if (address === undefined) return
      // moto logs each request, and would block on a full pipe.
      server.stderr.off('data', listen).resume()
      resolve(address)
    }
    server.stderr.on('data', listen)
    exited.then(() => reject(new Error(`moto stopped before it listened:\n${log}`)), reject)
  })

  return {
    endpoint,
    /** Add it to `isolatedEnvironment()`, which has the fake credentials. */
    environment: { AWS_ENDPOINT_URL: endpoint, AWS_MAX_ATTEMPTS: '3' },
    /** Forgets every resource. */
    async reset() {
      const response = await fetch(`${endpoint}/moto-api/reset`, { method: 'POST' })
      if (!response.ok) throw new Error(`moto could not be reset: ${response.status}`)
    },
    async stop() {
      process.off('exit', kill)
      kill()
      await exited
    },
  }
}

export type Moto = Awaited<ReturnType<typeof startMoto>>
