const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  nameCharacters: 40,
  /** At one table, with those who wait for a seat. */
  people: 24,
  clubMembers: 50,
  /** On a club's page. Its standings and its export have every game. */
  clubGamesListed: 500,
  clubReadsPerMinute: 600,
  /** Of a narrator's, which a club remembers having heard. */
  heardLines: 1000,
  heardLinesAtOnce: 50,
  heardLineCharacters: 300,
  messageBytes: 8 * KB,
  messagesPerSecond: 30,
  /** From one person. More are dropped. */
  previewsPerSecond: 15,
  reactionsPerSecond: 1,
  previewValues: 8,
  /** What may wait to be sent on one connection. */
  unreadBytes: 256 * KB,
  bodyBytes: 64 * KB,
  editionTextBytes: MB,
  /** With its pictures. */
  editionBytes: 25 * MB,
  recordBytes: 20 * MB,
  /** An uploaded record's replay, with a patch for each view. A real one is about as large as its record. */
  replayBytes: 60 * MB,
  /** Its views, written out whole, may come to `recordBytes`, or this many times the record's size if that is more. */
  viewBytesPerRecordByte: 100,
  tablesPerMinute: 60,
  joinTriesPerMinute: 10,
  replaysPerMinute: 30,
  recordsPerMinute: 60,
  commandsPerMinute: 600,
  hintsPerMinute: 60,
  noticeRequestsPerMinute: 120,
  /** Those that get one person's turn notices. Another takes the place of the oldest. */
  devicesToldPerPerson: 5,
  pushAddressCharacters: 2000,
  /** A page that waits for a review asks more than once a second. */
  reviewRequestsPerMinute: 1200,
  /** Being made, or waiting to be. */
  reviewsAtOnce: 12,
  reviewsAtOncePerAddress: 4,
  connections: 10_000,
  connectionsPerAddress: 200,
  /** On one server. All spectators share a link, so they cannot crowd out a player. */
  connectionsPerLink: 200,
  shotsPerSecond: 50,
  /** Shots from one address, or bots' questions, that may wait their turn. */
  waitingWork: 200,
  /** Asked for from one address, and not yet sent in full. */
  replaysAtOnce: 8,
  editionsPerMinute: 120,
  /** Those larger than `editionTextBytes`. */
  largeEditionsPerMinute: 6,
};

/** "8 KB", "20 MB". */
export function sizeInWords(bytes: number): string {
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`;
}
