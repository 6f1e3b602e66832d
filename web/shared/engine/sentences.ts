// scripts/sentences.mjs makes this type from data/messages, for each page: see the tsconfig files.

export type { SentenceKey } from "marelle-sentences";
