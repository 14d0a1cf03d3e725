import "../../polyfills.ts";
import "./segmenter-polyfill.ts";
import { expose } from "comlink";
import { workerApi } from "../../../local/worker-api.ts";

expose(workerApi);
