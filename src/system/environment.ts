/** Environment variables, passed down from the entry points so that no code reads `process.env` behind their back. */
export type Environment = Readonly<Record<string, string | undefined>>
