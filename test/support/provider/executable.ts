import { writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loopbackCertificate } from '../certificate.ts'
import type { ProviderDefinition } from './definition.ts'
import { serveProvider } from './server.ts'
import { World } from './world.ts'

/** The test provider as a program. Its arguments are the protocol and its world's directory. */
export async function runProvider(definition: ProviderDefinition) {
  const [protocol, directory] = process.argv.slice(2)
  const { PLUGIN_UNIX_SOCKET_DIR, PLUGIN_CLIENT_CERT } = process.env
  const socket = join(PLUGIN_UNIX_SOCKET_DIR ?? tmpdir(), `plugin-test-${process.pid}`)
  const world = new World(directory)
  world.noteProcess()
  // The real tools offer a certificate, and then insist on TLS.
  const tls = PLUGIN_CLIENT_CERT ? loopbackCertificate() : undefined
  const stop = await serveProvider({ definition, protocol: protocol === '5' ? 5 : 6, world }, socket, {
    tls,
    onCrash(message) {
      writeSync(2, `${message}\n\ngoroutine 1 [running]:\n`)
      process.exit(2)
    },
    onShutdown: () => void stop().then(() => process.exit(0)),
  })
  // As real providers do.
  process.on('SIGINT', () => {})
  console.log(`1|${protocol}|unix|${socket}|grpc|${tls?.encoded.replaceAll('=', '') ?? ''}`)
}
