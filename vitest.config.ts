import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // No test asserts on time; these only end a hang, and leave room for a loaded machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
