export const WHOLE_FLITE: string;
export function smallFlite(): Uint8Array<ArrayBuffer>;
