/** Sites in different folders of one host share its caches, so each names its own after its service worker's scope. */
export function voiceCacheName(scope: string): string {
  return `voice-${scope}`;
}
