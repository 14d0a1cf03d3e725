// The service counts the characters of a name with `Intl.Segmenter`, which Chromium 85 and Firefox 115 lack.
import { Segmenter } from "unicode-segmenter/intl-adapter";

if (!("Segmenter" in Intl)) Object.assign(Intl, { Segmenter });
