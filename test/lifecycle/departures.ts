import { BOTH } from './case.ts'

/** Where we differ from a recorded answer on purpose: each entry edits the expectation of one step, and says why. */
export const DEPARTURES: Record<string, (expected) => void> = {}

// After a failed read the real tools keep the configuration in state as if it were the result. We keep nothing.
for (const tool of BOTH) {
  DEPARTURES[`a check block only warns (as ${tool}), step 3`] = (expected) => {
    delete expected.prior['data.local_file.r ']
    delete expected.objects[' data local_file r  ']
  }
}
