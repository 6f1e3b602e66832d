/** The key of a sentence of data/messages. */
export type SentenceKey = string;
